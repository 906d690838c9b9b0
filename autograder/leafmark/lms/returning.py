"""`leafmark feedback`: everyone's feedback in one zip, in the form that the LMS's bulk upload takes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..course.files import PRIVATE, files_in, write, zipped
from ..gradebook.book import Book
from ..gradebook.standing import Standing, Status
from ..pages.feedback import feedback_page, feedback_pages, write_feedback
from ..submissions.attempts import Origin, System, read_ledger
from ..text import titled
from .forms import FORMS, Pages, suffix_of
from .roster import is_anonymous

MOODLE_ORDER = "Upload the marks first: after the feedback, Moodle skips every mark in a worksheet downloaded earlier."


class Returned(NamedTuple):
    students: int
    ungraded: list[str]  # Left out, because their marks are missing or stale.
    notes: list[str]  # Who else was left out, and how to upload.


class NotReturnable(Exception):
    """The LMS would not hand this student's feedback back. The message says why."""


def write_feedback_zip(book: Book, path: Path) -> Returned:
    course, name = book.course, book.assignment.name
    ledger = read_ledger(course, name)
    returned, ungraded, excused, by_hand = [], [], [], []

    def files() -> Iterator[tuple[str, bytes]]:
        for student in book.students():
            standing = book.standing(student)
            status = standing.status
            if status is Status.EXCUSED:
                excused.append(standing.who)
            elif status in (Status.NOT_GRADED, Status.NOT_SUBMITTED):
                ungraded.append(standing.who)
            else:
                try:
                    yield from _packed(book, standing, ledger.get(student)).items()
                    returned.append(student)
                except NotReturnable as cause:
                    by_hand.append(f"{standing.who}: {cause}")

    write(path, zipped(files()), PRIVATE)
    notes = titled({"Excused, and left out": excused, "Left out; any page of theirs is in feedback/": by_hand})
    if any(origin.system is System.MOODLE for origin in ledger.values()):
        notes += [MOODLE_ORDER, 'The zip needs "Feedback files", under Feedback types in the assignment\'s settings.']
    return Returned(len(returned), ungraded, notes)


def _pages(book: Book, standing: Standing) -> Pages:
    """Drawn afresh: Leafmark's one page, or nbgrader's own for each notebook."""
    student = standing.student
    page = feedback_page(book.course, book.assignment.name, student)
    write_feedback(book, standing)
    paths = [page] if standing.result else feedback_pages(book, student)
    if not paths:
        raise NotReturnable("nbgrader has made no feedback for this work")
    return {f"{path.stem}-feedback.html": path.read_bytes() for path in paths}


def _packed(book: Book, standing: Standing, origin: Origin | None) -> dict[str, bytes]:
    """One student's files in the zip, by the names that their LMS takes."""
    student, pages = standing.student, _pages(book, standing)
    if origin and origin.system is System.CANVAS:
        submitted = book.course.folder("submitted", book.assignment.name, student)
        suffix = _canvas_suffix(origin, submitted)
        return {f"{_canvas_prefix(origin)}feedback{suffix}": FORMS[suffix](pages)}
    folder = origin.prefix if origin and origin.system is System.MOODLE else student
    return {f"{folder}/{name}": page for name, page in pages.items()}


def _canvas_suffix(origin: Origin, submitted: Path) -> str:
    """The suffix of the file under whose name Canvas will serve the feedback."""
    if is_anonymous(origin):
        raise NotReturnable("Canvas cannot match an anonymous download")
    if not origin.order:
        raise NotReturnable("Canvas returns feedback only for an uploaded file")
    # A ledger of format 1 does not name the file.
    suffixes = {suffix_of(origin.file)} if origin.file else {suffix_of(path.name) for path in files_in(submitted)}
    if len(suffixes) != 1:
        raise NotReturnable("import the download again, to tell which file the feedback answers")
    if (suffix := suffixes.pop()) not in FORMS:
        raise NotReturnable(f"Canvas would serve it as a {suffix or 'nameless kind of'} file, which would not open")
    return suffix


def _canvas_prefix(origin: Origin) -> str:
    """How the feedback's name starts. Canvas takes its first two numbers for ids, so any other must go."""
    *person, user, attachment, _ = origin.prefix.split("_")
    return "_".join([*(part for part in person if not part.isdigit()), user, attachment, ""])

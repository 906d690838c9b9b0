"""`leafmark feedback`: every page in one zip, named for the LMS's bulk upload."""

from collections.abc import Iterator
from pathlib import Path

from ..course.files import PRIVATE, write, zipped
from ..gradebook.book import Book
from ..pages.feedback import feedback_page, write_feedback
from ..submissions.attempts import Origin, read_ledger


def write_feedback_zip(book: Book, path: Path) -> tuple[int, list[str]]:
    """Says how many pages it holds, and who was left out because their marks are missing or stale."""
    course, name = book.course, book.assignment.name
    ledger, students, left_out = read_ledger(course, name), book.students(), []

    def pages() -> Iterator[tuple[str, bytes]]:
        for student in students:
            standing = book.standing(student)
            if standing.needs_grading or not standing.result:
                left_out.append(student)
            else:
                write_feedback(book, standing)
                page = feedback_page(course, name, student)
                yield _folder_or_prefix(student, ledger.get(student)) + f"{name}-feedback.html", page.read_bytes()

    write(path, zipped(pages()), PRIVATE)
    return len(students) - len(left_out), left_out


def _folder_or_prefix(student: str, origin: Origin | None) -> str:
    if origin is None or origin.system == "plain":
        return f"{student}/"
    return f"{origin.prefix}/" if origin.system == "Moodle" else origin.prefix

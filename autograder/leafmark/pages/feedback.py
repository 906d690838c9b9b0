"""A student's feedback page, and the files by which nbgrader's exchange returns it."""

from pathlib import Path

from ..course.course import Course
from ..course.files import write, write_or_remove
from ..gradebook.book import Book
from ..gradebook.lesson_book import LessonBook
from ..gradebook.ordinary_book import OrdinaryBook
from ..gradebook.standing import Standing
from ..submissions.files import SIDECARS, sidecar
from .feedback_parts import checked_answers, hand_marked_answers, lateness
from .ordinary_feedback import draw_pages
from .rendering import render


def feedback_page(course: Course, assignment: str, student: str) -> Path:
    return course.folder("feedback", assignment, student) / f"{assignment}.html"


def write_feedback(book: Book, standing: Standing) -> None:
    """Draw a student's feedback, and bring the gradebook up to date so that formgrader shows the same."""
    book.publish(standing)
    draw_feedback(book, standing)


def draw_feedback(book: Book, standing: Standing) -> None:
    """Draw the feedback for a standing that has been published. It shows no marks while they are stale."""
    if isinstance(book, OrdinaryBook):
        draw_pages(book, standing)
    elif isinstance(book, LessonBook):
        _draw_page(book, standing)
    if feedback_pages(book, standing.student):
        _copy_sidecars(book, standing)


def feedback_pages(book: Book, student: str) -> list[Path]:
    return sorted(book.course.folder("feedback", book.assignment.name, student).glob("*.html"))


def _draw_page(book: LessonBook, standing: Standing) -> None:
    name, result = book.assignment.name, standing.result
    page = feedback_page(book.course, name, standing.student)
    if result is None:
        for path in page.parent.glob("*.html"):
            path.unlink()
        return
    html = render(
        "feedback.html",
        standing=standing,
        result=result,
        checked=checked_answers(book, standing, result),
        written=hand_marked_answers(book, standing, result),
        late=lateness(book, standing),
    )
    pages = {page, *(page.with_name(f"{notebook}.html") for notebook in result.notebooks)}
    for path in pages:
        write(path, html)
    for path in set(page.parent.glob("*.html")) - pages:
        if not any(map(path.samefile, pages)):  # On a Mac, Trees.html is trees.html.
            path.unlink()


def _copy_sidecars(book: Book, standing: Standing) -> None:
    """Copy the timestamp and the secret, by which the exchange knows which hand-in the feedback answers."""
    course, name, student = book.course, book.assignment.name, standing.student
    submitted = course.folder("submitted", name, student)
    graded = course.folder("autograded", name, student)
    feedback = course.folder("feedback", name, student)
    if not graded.exists():
        return
    for file in SIDECARS:
        if submitted.exists() and not standing.work_changed:  # The same work may have come again.
            write_or_remove(graded / file, sidecar(submitted, file))
        write_or_remove(feedback / file, sidecar(graded, file))

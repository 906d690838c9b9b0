"""A student's feedback page, and the files by which nbgrader's exchange returns it."""

from pathlib import Path

from ..course.course import Course
from ..course.files import write, write_or_remove
from ..read.files import SIDECARS
from .gradebook import Book
from .late import days_late
from .pages import render
from .standing import Standing


def feedback_page(course: Course, assignment: str, student: str) -> Path:
    return course.folder("feedback", assignment, student) / f"{assignment}.html"


def write_feedback(book: Book, standing: Standing) -> None:
    """Also brings the gradebook's late penalty up to date, so that formgrader shows the same total."""
    if standing.result is None or not standing.marks:
        return
    book.store_penalty(standing)
    name, result = book.assignment.name, standing.result
    html = render("feedback.html", standing=standing, result=result, days_late=days_late(standing.seconds_late))
    page = feedback_page(book.course, name, standing.student)
    pages = {page, *(page.with_name(f"{notebook}.html") for notebook in result.notebooks)}
    for path in pages:
        write(path, html)
    for path in set(page.parent.glob("*.html")) - pages:
        if not any(map(path.samefile, pages)):  # On a Mac, Trees.html is trees.html.
            path.unlink()
    for sidecar in SIDECARS:
        graded = book.course.folder("autograded", name, standing.student) / sidecar
        write_or_remove(page.with_name(sidecar), graded.read_bytes() if graded.exists() else None)

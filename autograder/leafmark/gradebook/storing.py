"""Storing one student's Result. The result file is written last, so after a crash the student is graded again."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import write
from ..scoring.result import RESULT_FILE, Result
from .book import open_book
from .flags import deserves_flag, update_flag
from .lesson_book import LessonBook
from .registering import register
from .standing import Standing

MOST_NOTEBOOKS = 10


class Store:
    def __init__(self, book: LessonBook) -> None:
        self.book = book

    def save(self, student: str, result: Result, old: Result | None, notebook: str | None) -> Standing:
        """A `notebook` of None keeps the one that formgrader shows."""
        submitted, autograded = self._folders(student)
        if old and old.work_digest == result.work_digest:
            # In a reworded lesson the old words pass for the student's, and markers' sheets would no longer fit.
            result.written = {name: old.written.get(name) or text for name, text in result.written.items()}
        names = sorted(path.stem for path in submitted.glob("*.ipynb") if path.stem.isprintable())
        result.notebooks = [name for name in names if len(name.encode()) < 200][:MOST_NOTEBOOKS]
        if old and not old.doubt and result.doubt in old.notes:
            result.doubt = ""  # The broken file was reported, and a readable one has since been put beside it.
        standing = self.book.store(student, result)
        update_flag(self.book, standing, old)
        if notebook is not None:
            write(autograded / self.book.assignment.notebook.name, notebook)
        write(autograded / RESULT_FILE, result.to_json())
        return standing

    def refresh(self, student: str, result: Result) -> Standing:
        """Marks, deadlines and extensions may have changed, or the gradebook may have been restored from a backup."""
        standing = self.book.standing_with(student, result)
        if not standing.marks:
            standing = self.book.store(student, result)
            self.book.flag(student, deserves_flag(standing))
        update_flag(self.book, standing, result)
        return standing

    def _folders(self, student: str) -> tuple[Path, Path]:
        course, name = self.book.course, self.book.assignment.name
        return course.folder("submitted", name, student), course.folder("autograded", name, student)


@contextmanager
def open_store(course: Course, assignment: Assignment) -> Iterator[Store]:
    register(course, assignment)
    with open_book(course, assignment) as book:
        yield Store(book)

"""Storing one student's Result. The result file is written last, so after a crash the student is graded again."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..build.release import register
from ..check.result import RESULT_FILE, Result
from ..course.assignment import Assignment, check_cell
from ..course.course import Course
from ..course.files import write, write_or_remove
from ..read.files import SIDECARS, sidecar
from ..report.feedback import write_feedback
from ..report.gradebook import Book, automatic_marks, open_book
from ..report.late import submitted_at
from ..report.standing import Standing

MOST_NOTEBOOKS = 10


class Store:
    def __init__(self, book: Book) -> None:
        self.book = book

    def save(self, student: str, result: Result, old: Result | None, notebook: str) -> Standing:
        submitted, autograded = self._folders(student)
        before = self.book.stored(student, old)
        if old and old.work_digest == result.work_digest:
            # In a reworded lesson the old words pass for the student's, and markers' sheets would no longer fit.
            result.written = {name: old.written.get(name) or text for name, text in result.written.items()}
        result.outdated = sorted({*before.outdated, *_marked_for_other_work(before, result)})
        names = sorted(path.stem for path in submitted.glob("*.ipynb") if path.stem.isprintable())
        result.notebooks = [name for name in names if len(name.encode()) < 200][:MOST_NOTEBOOKS]
        flag = _deserves_flag(result)
        self.book.store(student, result, submitted_at(submitted), None if flag == _deserves_flag(old) else flag)
        write(autograded / self.book.assignment.notebook.name, notebook)
        standing = self._return(student, result)
        write(autograded / RESULT_FILE, result.to_json())
        return standing

    def refresh(self, student: str, result: Result) -> Standing:
        """The same work may have come again at another time, or the gradebook may have been restored from a backup."""
        standing, timestamp = self.book.stored(student, result), submitted_at(self._folders(student)[0])
        stored = {cell: mark.auto for cell, mark in standing.marks.items() if mark.auto is not None}
        if not standing.marks or stored != automatic_marks(result) or standing.timestamp != timestamp:
            result.outdated = standing.outdated
            self.book.store(student, result, timestamp, _deserves_flag(result) or None)
        return self._return(student, result)

    def _return(self, student: str, result: Result) -> Standing:
        submitted, autograded = self._folders(student)
        for name in SIDECARS:
            write_or_remove(autograded / name, sidecar(submitted, name))
        standing = self.book.stored(student, result)
        write_feedback(self.book, standing)
        return standing

    def _folders(self, student: str) -> tuple[Path, Path]:
        course, name = self.book.course, self.book.assignment.name
        return course.folder("submitted", name, student), course.folder("autograded", name, student)


@contextmanager
def open_store(course: Course, assignment: Assignment) -> Iterator[Store]:
    register(course, assignment)
    with open_book(course, assignment) as book:
        yield Store(book)


def _marked_for_other_work(before: Standing, result: Result) -> list[str]:
    if before.result is None or before.result.work_digest == result.work_digest:
        return []
    old, new = _work(before.result), _work(result)
    return [cell for cell, mark in before.marks.items() if mark.manual is not None and old.get(cell) != new.get(cell)]


def _work(result: Result) -> dict[str, str]:
    return {check_cell(name): exercise.code for name, exercise in result.exercises.items()} | result.written


def _deserves_flag(result: Result | None) -> bool:
    return bool(result and (result.doubt or result.status == "unreadable"))

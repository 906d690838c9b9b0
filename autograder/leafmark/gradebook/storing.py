"""Storing one student's Result. The result file is written last, so after a crash the student is graded again."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import write
from ..errors import LeafmarkError
from ..scoring.result import RESULT_FILE, Result
from .book import open_book
from .flags import deserves_flag, update_flag
from .lesson_book import LessonBook
from .registering import register
from .standing import Standing

Draw = Callable[[LessonBook, Standing], None]
MOST_NOTEBOOKS = 10  # That get a feedback page under their own name.
LONGEST_NAME = 200  # Bytes, which leaves room for a suffix.


class Store:
    """Puts Results into the gradebook and autograded/, and has each student's feedback drawn."""

    def __init__(self, book: LessonBook, draw_feedback: Draw) -> None:
        self.book, self.draw_feedback = book, draw_feedback

    def last_score(self, student: str, old: Result) -> float | None:
        return self.book.last_score(student, old)

    def save(self, student: str, result: Result, old: Result | None, notebook: str | None) -> Standing:
        """Store a Result in place of the `old` one. A `notebook` of None keeps the one that formgrader shows."""
        submitted, autograded = self._folders(student)
        if old and old.work_digest == result.work_digest:
            # In a reworded lesson the old words pass for the student's, and markers' sheets would no longer fit.
            result.written = {name: old.written.get(name) or text for name, text in result.written.items()}
        names = sorted(path.stem for path in submitted.glob("*.ipynb") if path.stem.isprintable())
        result.notebooks = [name for name in names if len(name.encode()) < LONGEST_NAME][:MOST_NOTEBOOKS]
        if old and not old.doubt and result.doubt in old.notes:
            result.doubt = ""  # The broken file was reported, and a readable one has since been put beside it.
        standing = self.book.store(student, result)
        update_flag(self.book, standing, old)
        if notebook is not None:
            write(autograded / self.book.assignment.notebook.name, notebook)
        write(autograded / RESULT_FILE, result.to_json())
        self.draw_feedback(self.book, standing)
        return standing

    def refresh(self, student: str, result: Result) -> Standing:
        """Publish a stored Result again: marks or deadlines may have changed, or the gradebook been restored."""
        standing = self.book.standing_with(student, result)
        if standing.marks:
            self.book.publish(standing)
        else:
            standing = self.book.store(student, result)
            self.book.flag(student, deserves_flag(standing))
        update_flag(self.book, standing, result)
        self.draw_feedback(self.book, standing)
        return standing

    def _folders(self, student: str) -> tuple[Path, Path]:
        course, name = self.book.course, self.book.assignment.name
        return course.folder("submitted", name, student), course.folder("autograded", name, student)


class DryRun:
    """Takes the place of a Store: says where each student would stand, and writes nothing."""

    def __init__(self, book: LessonBook | None) -> None:
        self.book = book  # None if there are no marks to compare with.

    def last_score(self, student: str, old: Result) -> float | None:
        return self.book.last_score(student, old) if self.book else None

    def save(self, student: str, result: Result, old: Result | None, notebook: str | None) -> Standing | None:
        return self.refresh(student, result)

    def refresh(self, student: str, result: Result) -> Standing | None:
        """Where the student would stand with this Result, or None if they were never graded."""
        standing = self.book.standing_with(student, result) if self.book else None
        return replace(standing, course_changed=False) if standing and standing.in_gradebook else None


@contextmanager
def open_store(course: Course, assignment: Assignment, draw_feedback: Draw) -> Iterator[Store]:
    register(course, assignment)
    with open_book(course, assignment) as book:
        yield Store(book, draw_feedback)


@contextmanager
def open_dry_run(course: Course, assignment: Assignment) -> Iterator[DryRun]:
    with ExitStack() as stack:
        book = None
        if course.students("autograded", assignment.name):
            with suppress(LeafmarkError):
                book = stack.enter_context(open_book(course, assignment))
                book.maxima |= assignment.points  # A real run would register today's points first.
        yield DryRun(book)

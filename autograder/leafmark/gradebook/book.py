"""One assignment in nbgrader's gradebook: what is the same for a Leafmark lesson and an ordinary assignment."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import sqlalchemy as sql
from nbgrader import api

from ..course.assignment import Assignment
from ..course.course import Course, NbgraderStep
from ..course.ordinary import Ordinary, any_assignment
from ..errors import LeafmarkError
from ..submissions.receipt import read_receipt, submitted_at
from .allowances import Allowances
from .standing import Standing

if TYPE_CHECKING:
    from .lesson_book import LessonBook
    from .ordinary_book import OrdinaryBook

STUDENT, SUBMISSION, NOTEBOOK, GRADE, COMMENT = (
    api.Base.metadata.tables[name]
    for name in ("student", "submitted_assignment", "submitted_notebook", "grade", "comment")
)
FIND_SUBMISSION = sql.select(SUBMISSION).where(
    SUBMISSION.c.assignment_id == sql.bindparam("assignment"), SUBMISSION.c.student_id == sql.bindparam("student")
)


def schema_version() -> str:
    """The version of nbgrader's tables. nbgrader would ask an `alembic` on PATH, which may not be there."""
    from alembic.script import ScriptDirectory

    return str(ScriptDirectory(str(Path(api.__file__).with_name("alembic"))).get_current_head())


api.get_alembic_version = schema_version


@contextmanager
def open_gradebook(course: Course) -> Iterator[api.Gradebook]:
    try:
        with api.Gradebook(course.db_url, course.id) as gradebook:
            yield gradebook
    except sql.exc.DBAPIError as error:
        raise LeafmarkError(
            f"The gradebook cannot be used: {error.orig}. If another program holds it, close that and try again."
        ) from None


class Book(ABC):
    def __init__(self, gradebook: api.Gradebook, course: Course, assignment: Assignment | Ordinary) -> None:
        self.db: Any = gradebook.db
        self.course, self.assignment = course, assignment
        entry = gradebook.find_assignment(assignment.name)
        self.assignment_id: str = entry.id
        self.duedate: datetime | None = entry.duedate
        self.allowances = Allowances(course, assignment.name)
        # The roster: everyone's name, or "".
        self.names: dict[str, str] = {
            person.id: " ".join(filter(None, [person.first_name, person.last_name]))
            for person in self.db.execute(sql.select(STUDENT))
        }

    @abstractmethod
    def standing(self, student: str) -> Standing:
        """The one answer to where a student stands: their stored marks, held against the work and course of today."""

    @abstractmethod
    def publish(self, standing: Standing) -> None:
        """Make the numbers that formgrader shows agree with a standing."""

    @abstractmethod
    def written(self, standing: Standing) -> dict[str, str]:
        """The answers that a person marks, by question. There are none while newer work waits."""

    @abstractmethod
    def mark_by_hand(self, student: str, question: str, mark: float, comment: str) -> list[str]:
        """Store a person's mark and comment. Gives words for each comment or extra credit that this drops."""

    def submitters(self) -> list[str]:
        """All who have submitted, graded or not."""
        stored = sql.select(SUBMISSION.c.student_id).where(SUBMISSION.c.assignment_id == self.assignment_id)
        return sorted({*self.db.scalars(stored), *self.course.students("submitted", self.assignment.name)})

    def students(self) -> list[str]:
        """All who have submitted or are excused."""
        return sorted({*self.submitters(), *self.allowances.excused()})

    def who(self, student: str) -> str:
        """A student as lists show them, with the roster's name if it has one."""
        return Standing(student, name=self.names.get(student, "")).who

    def due(self, student: str) -> datetime | None:
        return self.duedate and self.duedate + self.extension(student)

    def extension(self, student: str) -> timedelta:
        if early := self.allowances.of(student).extension_seconds:
            return timedelta(seconds=early)
        submission = self._submission(student)
        return submission.extension if submission and submission.extension else timedelta()

    def extend(self, student: str, extension: timedelta) -> None:
        """Set a student's extension, in place of any earlier one.

        Until they have a submission it waits in their Allowance: nbgrader would count an empty submission as work.
        """
        if submission := self._submission(student):
            self._update(SUBMISSION, submission.id, extension=extension or None)
            self.db.commit()
        early = 0 if submission else extension.total_seconds()
        self.allowances.set(student, replace(self.allowances.of(student), extension_seconds=early))

    def excuse(self, student: str, excused: bool) -> None:
        self.allowances.set(student, replace(self.allowances.of(student), excused=excused))

    def flag(self, student: str, flagged: bool) -> None:
        if submission := self._submission(student):
            self.db.execute(NOTEBOOK.update().where(NOTEBOOK.c.assignment_id == submission.id).values(flagged=flagged))
            self.db.commit()

    def _enter_mark(self, grade: Any, remark: Any, mark: float, comment: str, is_same_answer: bool) -> list[str]:
        """`mark_by_hand`, for a cell's grade and comment rows. What was given to another answer goes with its mark."""
        dropped = []
        self._update(GRADE, grade.id, manual_score=mark, needs_manual_grade=False)
        if grade.extra_credit and not is_same_answer:
            self._update(GRADE, grade.id, extra_credit=None)
            dropped.append(f"extra credit of {grade.extra_credit:g}")
        old_comment = remark.manual_comment if remark else None
        if comment or (old_comment and not is_same_answer):
            self._update(COMMENT, remark.id, manual_comment=comment or None)
            if old_comment and old_comment != comment:
                dropped.append(f"the comment {old_comment!r}")
        self.db.commit()
        return dropped

    def _person(self, student: str) -> Standing:
        """A standing without any work."""
        return Standing(student, name=self.names.get(student, ""), excused=self.allowances.of(student).excused)

    def _add_time(self, standing: Standing, stored: datetime | None, as_graded: bool = False) -> None:
        """Fill in when the work came, and how late. `as_graded` goes by `stored` even if newer work has come."""
        folder, due = self._folder("submitted", standing.student), self.due(standing.student)
        standing.timestamp = submitted_at(folder) if folder.exists() and not as_graded else stored
        if standing.timestamp and due:
            standing.seconds_late = max((standing.timestamp - due).total_seconds(), 0)
        if receipt := read_receipt(folder):
            standing.doubts = receipt.doubts(standing.timestamp, due)

    def _publish_extension(self, student: str) -> None:
        """Move an extension that was granted early into the gradebook."""
        if early := self.allowances.of(student).extension_seconds:
            self.extend(student, timedelta(seconds=early))

    def _submission(self, student: str) -> Any:
        return self.db.execute(FIND_SUBMISSION, {"assignment": self.assignment_id, "student": student}).first()

    def _folder(self, step: NbgraderStep, student: str) -> Path:
        return self.course.folder(step, self.assignment.name, student)

    def _update(self, table: sql.Table, row: str, **values: Any) -> None:
        self.db.execute(table.update().where(table.c.id == row).values(values))


@overload
def open_book(course: Course, assignment: Assignment) -> AbstractContextManager["LessonBook"]: ...
@overload
def open_book(course: Course, assignment: Ordinary) -> AbstractContextManager["OrdinaryBook"]: ...
def open_book(course: Course, assignment: Assignment | Ordinary) -> AbstractContextManager[Book]:
    return _opened(course, assignment)


def book_of(course: Course, name: str) -> AbstractContextManager[Book]:
    """Open the book of the assignment with this name, of either kind."""
    return open_book(course, any_assignment(course, name))


@contextmanager
def _opened(course: Course, assignment: Assignment | Ordinary) -> Iterator[Book]:
    from .lesson_book import LessonBook  # Both import this module.
    from .ordinary_book import OrdinaryBook

    with open_gradebook(course) as gradebook:
        if isinstance(assignment, Ordinary):
            yield OrdinaryBook(gradebook, course, assignment)
        else:
            yield LessonBook(gradebook, course, assignment)


def is_by_hand(grade: Any) -> bool:
    """Whether a person has typed a mark or extra credit into this row."""
    return grade.manual_score is not None or bool(grade.extra_credit)

"""One assignment in nbgrader's gradebook.

nbgrader's own queries scan every grade of the course to find one student's, so these go by its indexes instead.
Only Leafmark's own columns are ever updated: a mark typed into formgrader at the same moment is safe.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from nbgrader import api

from ..course.assignment import Assignment, check_cell
from ..course.course import Course
from ..errors import LeafmarkError
from ..scoring.result import Result, read_result
from ..submissions.files import submission_digest
from ..submissions.receipt import read_receipt, submitted_at
from .hand_marks import Memory, bases, from_autograded, recall, remember, show_points
from .late import penalty
from .standing import Mark, Standing
from .versions import Versions

STUDENT, SUBMISSION, NOTEBOOK, GRADE, COMMENT = (
    api.Base.metadata.tables[name]
    for name in ("student", "submitted_assignment", "submitted_notebook", "grade", "comment")
)


def schema_version() -> str:
    """nbgrader asks an `alembic` on PATH, which an environment that is not activated lacks."""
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


class Book:
    def __init__(self, gradebook: api.Gradebook, course: Course, assignment: Assignment) -> None:
        self.db: Any = gradebook.db
        self.course, self.assignment = course, assignment
        try:
            notebook = gradebook.find_notebook(assignment.name, assignment.name)
        except api.MissingEntry:
            raise LeafmarkError(
                f"{assignment.name} has no marks yet. Run `leafmark grade {assignment.name}`."
            ) from None
        self.assignment_id, self.notebook_id = notebook.assignment.id, notebook.id
        self.duedate: datetime | None = notebook.assignment.duedate
        self.graded = {cell.id: (cell.name, cell.max_score) for cell in notebook.grade_cells}
        self.maxima: dict[str, float] = dict(self.graded.values())
        self.versions = Versions(course, assignment, course.seed() or "")
        self.commented = {cell.id: cell.name for cell in notebook.solution_cells}
        self._find = (
            sql.select(NOTEBOOK, SUBMISSION.c.timestamp, SUBMISSION.c.extension)
            .join(SUBMISSION, SUBMISSION.c.id == NOTEBOOK.c.assignment_id)
            .where(SUBMISSION.c.assignment_id == self.assignment_id, NOTEBOOK.c.notebook_id == self.notebook_id)
            .where(SUBMISSION.c.student_id == sql.bindparam("student"))
        )
        self._grades, self._comments = (
            sql.select(table).where(table.c.cell_id.in_(cells), table.c.notebook_id == sql.bindparam("notebook"))
            for table, cells in ((GRADE, self.graded), (COMMENT, self.commented))
        )

    def students(self) -> list[str]:
        """All who have submitted, graded or not."""
        stored = sql.select(SUBMISSION.c.student_id).where(SUBMISSION.c.assignment_id == self.assignment_id)
        return sorted({*self.db.scalars(stored), *self.course.students("submitted", self.assignment.name)})

    def standing(self, student: str) -> Standing:
        """The one answer to where a student stands: their stored Result, held against the work and course of today."""
        result = read_result(self._folder("autograded", student))
        standing = self.standing_with(student, result)
        if (folder := self._folder("submitted", student)).exists():
            graded = standing.result.work_digest if standing.result else None
            standing.work_changed = graded != submission_digest(folder, self.course.settings)
        return standing

    def standing_with(self, student: str, result: Result | None) -> Standing:
        """For a caller who knows that `result` is of the work in submitted/."""
        if (row := self._row(student)) is None:
            return Standing(student)
        standing = Standing(student, result, self._marks(student, row.id, result), work_changed=result is None)
        if result:
            standing.course_changed = self.maxima != self.assignment.points or not self.versions.same_course(result)
        for comment in self.db.execute(self._comments, {"notebook": row.id}):
            if comment.manual_comment:
                standing.comments[self.commented[comment.cell_id]] = comment.manual_comment
        folder = self._folder("submitted", student)
        standing.timestamp = submitted_at(folder) if folder.exists() else row.timestamp
        due = self.duedate + row.extension if self.duedate and row.extension else self.duedate
        if standing.timestamp and due:
            standing.seconds_late = max((standing.timestamp - due).total_seconds(), 0)
        if receipt := read_receipt(folder):
            standing.doubts = receipt.doubts(standing.timestamp, due)
        standing.penalty = penalty(self.course, student, standing.raw_score, standing.seconds_late)
        return standing

    def store(self, student: str, result: Result) -> Standing:
        """Enter a Result. It must not have replaced the one in autograded/ yet, which older hand marks go by."""
        row = self._row(student) or self._add(student)
        self._ids(COMMENT, self._comments, self.commented, row.id)
        standing = self.standing_with(student, result)
        self.publish(standing)
        return standing

    def publish(self, standing: Standing) -> None:
        """Make the numbers that formgrader shows agree with a standing. Stale marks are blank until it is graded."""
        if standing.result is None:
            return
        row = self._row(standing.student)
        late = (standing.penalty or None) if standing.has_mark else None
        if row.late_submission_penalty != late:
            self._update(NOTEBOOK, row.id, late_submission_penalty=late)
        if row.timestamp != standing.timestamp and not standing.work_changed:
            self._update(SUBMISSION, row.assignment_id, timestamp=standing.timestamp)
        if standing.doubts and not row.flagged:
            self._update(NOTEBOOK, row.id, flagged=True)
        self._publish_marks(standing, row.id)
        self.db.commit()
        # Only now: after a crash in between, a mark for other work must not pass for confirmed.
        self._show(standing, standing.result)

    def flag(self, student: str, flagged: bool) -> None:
        if row := self._row(student):
            self._update(NOTEBOOK, row.id, flagged=flagged)
            self.db.commit()

    def mark_by_hand(self, student: str, question: str, mark: float, comment: str) -> None:
        """As formgrader would."""
        self.publish(self.standing(student))  # So that it counts as given out of today's points.
        notebook = self._row(student).id
        grades = self._ids(GRADE, self._grades, self.graded, notebook)
        [cell] = [cell for cell, (name, _) in self.graded.items() if name == question]
        self._update(GRADE, grades[cell], manual_score=mark, needs_manual_grade=False)
        if comment:
            [cell] = [cell for cell, name in self.commented.items() if name == question]
            self._update(
                COMMENT, self._ids(COMMENT, self._comments, self.commented, notebook)[cell], manual_comment=comment
            )
        self.db.commit()

    def _marks(self, student: str, notebook: str, result: Result | None) -> dict[str, Mark]:
        """Automatic marks come from the Result; the gradebook's are only a copy for formgrader."""
        automatic = _automatic_marks(result) if result else {}
        marks = {name: Mark(maximum, automatic.get(name)) for name, maximum in self.maxima.items()}
        grades = self.db.execute(self._grades, {"notebook": notebook})
        if by_hand := [grade for grade in grades if grade.manual_score is not None or grade.extra_credit]:
            memories, now = self._memories(student), bases(result, self.maxima) if result else {}
            for grade in by_hand:
                name, _ = self.graded[grade.cell_id]
                memory = memories.get(name, Memory())
                basis = memory.given if grade.needs_manual_grade else memory.shown
                given_for = None if name in now and basis.fits(now[name]) else basis
                marks[name] = replace(
                    marks[name], manual=grade.manual_score, extra=grade.extra_credit, given_for=given_for
                )
        return marks

    def _memories(self, student: str) -> dict[str, Memory]:
        folder = self._folder("autograded", student)
        return recall(self.course, self.assignment.name, student) or from_autograded(
            read_result(folder), folder / self.assignment.notebook.name, self.maxima
        )

    def _publish_marks(self, standing: Standing, notebook: str) -> None:
        stored = {grade.cell_id: grade for grade in self.db.execute(self._grades, {"notebook": notebook})}
        for cell, (name, _) in self.graded.items():
            mark, grade = standing.marks[name], stored.get(cell)
            auto = None if standing.needs_grading else mark.auto
            awaits = mark.is_outdated or (auto is None and mark.manual is None)
            if grade is None:
                new = {"id": api.new_uuid(), "cell_id": cell, "notebook_id": notebook}
                self.db.execute(GRADE.insert(), new | {"auto_score": auto, "needs_manual_grade": awaits})
            elif (grade.auto_score, grade.needs_manual_grade) != (auto, awaits):
                unmarked = auto is None and GRADE.c.manual_score.is_(None)  # A mark may be typed at this moment.
                self._update(GRADE, grade.id, auto_score=auto, needs_manual_grade=mark.is_outdated or unmarked)

    def _show(self, standing: Standing, result: Result) -> None:
        """From now on, a mark that is typed is for this work and today's points."""
        student, name, shown = standing.student, self.assignment.name, bases(result, self.maxima)
        before = recall(self.course, name, student) or {}
        memories = {cell: Memory(shown[cell], mark.given_for or shown[cell]) for cell, mark in standing.marks.items()}
        remember(self.course, name, student, memories)
        if {cell: memory.shown.maximum for cell, memory in before.items()} != self.maxima:
            show_points(self._folder("autograded", student) / self.assignment.notebook.name, self.maxima)

    def _folder(self, step: str, student: str) -> Path:
        return self.course.folder(step, self.assignment.name, student)

    def _row(self, student: str) -> Any:
        return self.db.execute(self._find, {"student": student}).first()

    def _add(self, student: str) -> Any:
        if not self.db.execute(sql.select(STUDENT.c.id).where(STUDENT.c.id == student)).first():
            self.db.execute(STUDENT.insert(), {"id": student})
        submission = api.new_uuid()
        self.db.execute(
            SUBMISSION.insert(), {"id": submission, "assignment_id": self.assignment_id, "student_id": student}
        )
        self.db.execute(NOTEBOOK.insert(), {"assignment_id": submission, "notebook_id": self.notebook_id})
        return self._row(student)

    def _ids(self, table: sql.Table, query: Any, cells: dict[str, Any], notebook: str) -> dict[str, str]:
        """The row of each cell, made if it is missing."""
        ids = {row.cell_id: row.id for row in self.db.execute(query, {"notebook": notebook})}
        new = [{"id": api.new_uuid(), "cell_id": cell, "notebook_id": notebook} for cell in cells if cell not in ids]
        if new:
            self.db.execute(table.insert(), new)
        return ids | {row["cell_id"]: row["id"] for row in new}

    def _update(self, table: sql.Table, row: str, **values: Any) -> None:
        self.db.execute(table.update().where(table.c.id == row).values(values))


@contextmanager
def open_book(course: Course, assignment: Assignment) -> Iterator[Book]:
    with open_gradebook(course) as gradebook:
        yield Book(gradebook, course, assignment)


def _automatic_marks(result: Result) -> dict[str, float]:
    """By graded cell. A cell that is missing here is for a person to mark."""
    marks = {check_cell(name): found.score for name, found in result.exercises.items() if name not in result.review}
    return marks | {question: 0.0 for question, text in result.written.items() if not text}

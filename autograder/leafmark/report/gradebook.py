"""One assignment in nbgrader's gradebook.

nbgrader's own queries scan every grade of the course to find one student's, so these go by its indexes instead.
Only Leafmark's own columns are ever updated: a mark typed into formgrader at the same moment is safe.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from nbgrader import api

from ..check.result import Result, read_result
from ..course.assignment import Assignment, check_cell
from ..course.course import Course
from ..errors import LeafmarkError
from ..read.files import submission_digest
from .late import penalty
from .standing import Mark, Standing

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
        self.answers = {cell.id: cell.name for cell in notebook.solution_cells}
        self._find = (
            sql.select(NOTEBOOK, SUBMISSION.c.timestamp, SUBMISSION.c.extension)
            .join(SUBMISSION, SUBMISSION.c.id == NOTEBOOK.c.assignment_id)
            .where(SUBMISSION.c.assignment_id == self.assignment_id, NOTEBOOK.c.notebook_id == self.notebook_id)
            .where(SUBMISSION.c.student_id == sql.bindparam("student"))
        )
        self._grades, self._comments = (
            sql.select(table).where(table.c.cell_id.in_(cells), table.c.notebook_id == sql.bindparam("notebook"))
            for table, cells in ((GRADE, self.graded), (COMMENT, self.answers))
        )

    def students(self) -> list[str]:
        """All who have submitted, graded or not."""
        stored = sql.select(SUBMISSION.c.student_id).where(SUBMISSION.c.assignment_id == self.assignment_id)
        return sorted({*self.db.scalars(stored), *self.course.students("submitted", self.assignment.name)})

    def standing(self, student: str) -> Standing:
        """With a look at whether the work in submitted/, and the points, are those that were graded."""
        standing = self.last_graded(student)
        if (folder := self.course.folder("submitted", self.assignment.name, student)).exists():
            graded = standing.result.work_digest if standing.result and standing.marks else None
            standing.needs_grading = graded != submission_digest(folder, self.course.settings)
        if standing.result and standing.result.exercises and standing.marks:
            then = {check_cell(name): found.max_score for name, found in standing.result.exercises.items()}
            cells = standing.marks.keys() & map(check_cell, self.assignment.lesson.functions)
            standing.needs_grading |= any(standing.marks[cell].maximum != then.get(cell) for cell in cells)
        return standing

    def last_graded(self, student: str) -> Standing:
        return self.stored(student, read_result(self.course.folder("autograded", self.assignment.name, student)))

    def stored(self, student: str, result: Result | None) -> Standing:
        standing = Standing(student, result)
        if (row := self._row(student)) is None:
            return standing
        grades = {grade.cell_id: grade for grade in self.db.execute(self._grades, {"notebook": row.id})}
        for cell, (name, maximum) in self.graded.items():
            grade = grades.get(cell)
            found = (
                (grade.auto_score, grade.manual_score, grade.extra_credit, grade.needs_manual_grade) if grade else ()
            )
            standing.marks[name] = Mark(maximum, *found)
        for comment in self.db.execute(self._comments, {"notebook": row.id}):
            if comment.manual_comment:
                standing.comments[self.answers[comment.cell_id]] = comment.manual_comment
        standing.timestamp = row.timestamp
        if row.timestamp and self.duedate:
            due = self.duedate + row.extension if row.extension else self.duedate
            standing.seconds_late = max((row.timestamp - due).total_seconds(), 0)
        standing.penalty = penalty(self.course, student, standing.raw_score, standing.seconds_late)
        return standing

    def store(self, student: str, result: Result, timestamp: datetime | None, flag: bool | None) -> None:
        """In one transaction. A `flag` of None leaves formgrader's flag as it is."""
        row = self._row(student) or self._add(student)
        self._update(SUBMISSION, row.assignment_id, timestamp=timestamp)
        if flag is not None:
            self._update(NOTEBOOK, row.id, flagged=flag)
        grades = self._ids(GRADE, self._grades, self.graded, row.id)
        self._ids(COMMENT, self._comments, self.answers, row.id)
        automatic = automatic_marks(result)
        for cell, (name, _) in self.graded.items():
            auto = automatic.get(name)
            awaits = name in result.outdated or (auto is None and GRADE.c.manual_score.is_(None))
            self._update(GRADE, grades[cell], auto_score=auto, needs_manual_grade=awaits)
        self.db.commit()

    def store_penalty(self, standing: Standing) -> None:
        row = self._row(standing.student)
        if (row.late_submission_penalty or 0) != standing.penalty:
            self._update(NOTEBOOK, row.id, late_submission_penalty=standing.penalty or None)
            self.db.commit()

    def mark_by_hand(self, student: str, question: str, mark: float, comment: str) -> None:
        """As formgrader would."""
        notebook = self._row(student).id
        grades = self._ids(GRADE, self._grades, self.graded, notebook)
        [cell] = [cell for cell, (name, _) in self.graded.items() if name == question]
        self._update(GRADE, grades[cell], manual_score=mark, needs_manual_grade=False)
        if comment:
            [cell] = [cell for cell, name in self.answers.items() if name == question]
            self._update(
                COMMENT, self._ids(COMMENT, self._comments, self.answers, notebook)[cell], manual_comment=comment
            )
        self.db.commit()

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


def automatic_marks(result: Result) -> dict[str, float]:
    """By graded cell. A cell that is missing here is for a person to mark."""
    marks = {check_cell(name): found.score for name, found in result.exercises.items() if name not in result.review}
    return marks | {question: 0.0 for question, answer in result.written.items() if not answer}

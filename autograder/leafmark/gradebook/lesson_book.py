"""A Leafmark lesson in nbgrader's gradebook.

nbgrader's own queries scan every grade of the course to find one student's, so these go by its indexes instead.
Only Leafmark's own columns are ever updated: a mark typed into formgrader at the same moment is safe.
"""

from dataclasses import replace
from typing import Any

import sqlalchemy as sql
from nbgrader import api

from ..course.assignment import Assignment, check_cell
from ..course.course import Course
from ..errors import LeafmarkError
from ..scoring.result import Result
from ..submissions.files import submission_digest
from .book import COMMENT, GRADE, NOTEBOOK, STUDENT, SUBMISSION, Book, is_by_hand
from .hand_marks import Memory, bases, from_autograded, recall, remember, show_points
from .late import penalty
from .standing import Mark, Standing
from .versions import Versions, stored_result


class LessonBook(Book):
    assignment: Assignment

    def __init__(self, gradebook: api.Gradebook, course: Course, assignment: Assignment) -> None:
        try:
            notebook = gradebook.find_notebook(assignment.name, assignment.name)
        except api.MissingEntry:
            raise LeafmarkError(
                f"{assignment.name} has no marks yet. Run `leafmark grade {assignment.name}`."
            ) from None
        super().__init__(gradebook, course, assignment)
        self.notebook_id = notebook.id
        # The names of the cells that take a mark, and of those that take a comment, by their id in the gradebook.
        self.graded: dict[str, str] = {cell.id: cell.name for cell in notebook.grade_cells}
        self.commented: dict[str, str] = {cell.id: cell.name for cell in notebook.solution_cells}
        self.maxima: dict[str, float] = {cell.name: cell.max_score for cell in notebook.grade_cells}
        self.versions = Versions(course, assignment, course.seed() or "")
        self._find = (
            sql.select(NOTEBOOK, SUBMISSION.c.timestamp)
            .join(SUBMISSION, SUBMISSION.c.id == NOTEBOOK.c.assignment_id)
            .where(SUBMISSION.c.assignment_id == self.assignment_id, NOTEBOOK.c.notebook_id == self.notebook_id)
            .where(SUBMISSION.c.student_id == sql.bindparam("student"))
        )
        self._grades, self._comments = (
            sql.select(table).where(table.c.cell_id.in_(cells), table.c.notebook_id == sql.bindparam("notebook"))
            for table, cells in ((GRADE, self.graded), (COMMENT, self.commented))
        )

    def standing(self, student: str) -> Standing:
        result = stored_result(self.course, self.assignment.name, student)
        standing = self.standing_with(student, result)
        if (folder := self._folder("submitted", student)).exists():
            graded = standing.result.work_digest if standing.result else None
            standing.work_changed = graded != submission_digest(folder, self.course.settings)
        return standing

    def standing_with(self, student: str, result: Result | None, as_graded: bool = False) -> Standing:
        """Where a student stands, taking `result` to be of the work in submitted/.

        With `as_graded` it may be of earlier work, and lateness goes by the time of that work.
        """
        standing = self._person(student)
        if (row := self._row(student)) is None:
            return standing
        standing.result, standing.marks = result, self._marks(student, row.id, result)
        standing.in_gradebook, standing.work_changed = True, result is None
        if result:
            standing.course_changed = self.maxima != self.assignment.points or not self.versions.same_course(result)
        for comment in self.db.execute(self._comments, {"notebook": row.id}):
            if comment.manual_comment:
                standing.comments[self.commented[comment.cell_id]] = comment.manual_comment
        self._add_time(standing, row.timestamp, as_graded)
        standing.penalty = penalty(self.course, student, standing.raw_score, standing.seconds_late)
        return standing

    def last_score(self, student: str, old: Result | None) -> float | None:
        """The total that the work graded last would have today, counting answers that have since left the lesson."""
        standing = self.standing_with(student, old, as_graded=True)
        standing.course_changed = standing.excused = False
        if not standing.has_mark:
            return None
        exercises = old.exercises if old else {}
        gone = [each.score for name, each in exercises.items() if name not in self.assignment.lesson.answers]
        if not gone:
            return standing.score
        raw_score = standing.raw_score + sum(gone)
        return round(raw_score - penalty(self.course, student, raw_score, standing.seconds_late), 2)

    def written(self, standing: Standing) -> dict[str, str]:
        return standing.result.written if standing.result and not standing.work_changed else {}

    def store(self, student: str, result: Result) -> Standing:
        """Enter a Result. It must not have replaced the one in autograded/ yet, which older hand marks go by."""
        row = self._row(student) or self._add(student)
        self._ensure_rows(COMMENT, self._comments, self.commented, row.id)
        standing = self.standing_with(student, result)
        self.publish(standing)
        return standing

    def publish(self, standing: Standing) -> None:
        """Write the marks, penalty and time that formgrader shows. Stale marks are blank until regraded."""
        if standing.result is None:
            return
        self._publish_extension(standing.student)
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
        self._remember_shown(standing, standing.result)

    def mark_by_hand(self, student: str, question: str, mark: float, comment: str) -> list[str]:
        self.publish(standing := self.standing(student))  # So that it counts as given out of today's points.
        notebook = self._row(student).id
        grades = self._ensure_rows(GRADE, self._grades, self.graded, notebook)
        comments = self._ensure_rows(COMMENT, self._comments, self.commented, notebook)
        is_same_answer = True
        if standing.result and (given := standing.marks[question].given_for):
            is_same_answer = given.has_answer_of(bases(standing.result, self.maxima)[question])
        return self._enter_mark(grades[question], comments.get(question), mark, comment, is_same_answer)

    def _marks(self, student: str, notebook: str, result: Result | None) -> dict[str, Mark]:
        """Each cell's Mark. The automatic one is the Result's; the gradebook has only a copy for formgrader."""
        automatic = _automatic_marks(result) if result else {}
        marks = {name: Mark(maximum, automatic.get(name)) for name, maximum in self.maxima.items()}
        grades = self.db.execute(self._grades, {"notebook": notebook})
        if by_hand := [grade for grade in grades if is_by_hand(grade)]:
            memories = self._memories(student)
            now = bases(result, self.maxima) if result else {}
            for grade in by_hand:
                name = self.graded[grade.cell_id]
                memory = memories.get(name, Memory())
                basis = memory.given if grade.needs_manual_grade else memory.shown
                given_for = None if name in now and basis.fits(now[name]) else basis
                marks[name] = replace(
                    marks[name], manual=grade.manual_score, extra=grade.extra_credit, given_for=given_for
                )
        return marks

    def _memories(self, student: str) -> dict[str, Memory]:
        if memories := recall(self.course, self.assignment.name, student):
            return memories
        notebook = self._folder("autograded", student) / self.assignment.notebook.name
        return from_autograded(stored_result(self.course, self.assignment.name, student), notebook, self.maxima)

    def _publish_marks(self, standing: Standing, notebook: str) -> None:
        """Write each cell's automatic mark, and whether it awaits a person."""
        stored = {grade.cell_id: grade for grade in self.db.execute(self._grades, {"notebook": notebook})}
        new = []
        for cell, name in self.graded.items():
            mark, grade = standing.marks[name], stored.get(cell)
            auto = None if standing.needs_grading else mark.auto
            awaits = mark.is_outdated or (auto is None and mark.manual is None)
            if grade is None:
                new.append(_new_row(cell, notebook) | {"auto_score": auto, "needs_manual_grade": awaits})
            elif (grade.auto_score, grade.needs_manual_grade) != (auto, awaits):
                # A mark may be typed at this moment, so the database itself looks whether there is one.
                unmarked = auto is None and GRADE.c.manual_score.is_(None)
                self._update(GRADE, grade.id, auto_score=auto, needs_manual_grade=mark.is_outdated or unmarked)
        if new:
            self.db.execute(GRADE.insert(), new)

    def _remember_shown(self, standing: Standing, result: Result) -> None:
        """Remember that a mark typed from now on is for this work and today's points."""
        student, name, shown = standing.student, self.assignment.name, bases(result, self.maxima)
        before = recall(self.course, name, student) or {}
        memories = {cell: Memory(shown[cell], mark.given_for or shown[cell]) for cell, mark in standing.marks.items()}
        if memories != before:
            remember(self.course, name, student, memories)
        if {cell: memory.shown.maximum for cell, memory in before.items()} != self.maxima:
            show_points(self._folder("autograded", student) / self.assignment.notebook.name, self.maxima)

    def _row(self, student: str) -> Any:
        """The student's submitted notebook in the gradebook, with its timestamp, or None."""
        return self.db.execute(self._find, {"student": student}).first()

    def _add(self, student: str) -> Any:
        """Enter a first submission, and the student if need be. Gives its `_row`."""
        if not self.db.execute(sql.select(STUDENT.c.id).where(STUDENT.c.id == student)).first():
            self.db.execute(STUDENT.insert(), {"id": student})
        submission = api.new_uuid()
        self.db.execute(
            SUBMISSION.insert(), {"id": submission, "assignment_id": self.assignment_id, "student_id": student}
        )
        self.db.execute(NOTEBOOK.insert(), {"assignment_id": submission, "notebook_id": self.notebook_id})
        return self._row(student)

    def _ensure_rows(self, table: sql.Table, query: Any, cells: dict[str, str], notebook: str) -> dict[str, Any]:
        """Make the grades or comments that are missing, and give each cell's, by the cell's name."""
        present = {row.cell_id for row in self.db.execute(query, {"notebook": notebook})}
        if new := [_new_row(cell, notebook) for cell in cells if cell not in present]:
            self.db.execute(table.insert(), new)
        return {cells[row.cell_id]: row for row in self.db.execute(query, {"notebook": notebook})}


def _new_row(cell: str, notebook: str) -> dict[str, Any]:
    return {"id": api.new_uuid(), "cell_id": cell, "notebook_id": notebook}


def _automatic_marks(result: Result) -> dict[str, float]:
    """The Result's mark for each graded cell. A cell that is missing here is for a person to mark."""
    marks = {check_cell(name): found.score for name, found in result.exercises.items() if name not in result.review}
    return marks | {question: 0.0 for question, text in result.written.items() if not text}

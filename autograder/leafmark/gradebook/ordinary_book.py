"""An ordinary assignment in the gradebook. The marks are nbgrader's; statuses and late penalties are as for lessons."""

import json
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from typing import Any

import sqlalchemy as sql
from nbgrader import api

from ..course.course import Course
from ..course.files import digest
from ..course.ordinary import NotebookCell, Ordinary, cell_name, cells_in, labels_of
from ..errors import LeafmarkError
from ..submissions.files import NOT_COLLECTED
from ..submissions.receipt import submitted_at
from .book import COMMENT, GRADE, NOTEBOOK, SUBMISSION, Book, is_by_hand
from .hand_marks import Basis, Memory, recall, remember, show_points
from .late import penalty
from .runs import Run, read_run, work_digest, write_run
from .standing import Mark, Standing

NOT_FOUND = "(No answer stands here. Look at the notebook in formgrader.)"
ADDED = "(All the cells that the student added to this notebook or changed, without their outputs.)"


class OrdinaryBook(Book):
    assignment: Ordinary

    def __init__(self, gradebook: api.Gradebook, course: Course, assignment: Ordinary) -> None:
        try:
            super().__init__(gradebook, course, assignment)
        except api.MissingEntry:
            name = assignment.name
            raise LeafmarkError(f"{name} is not in the gradebook. Run `nbgrader generate_assignment {name}`.") from None
        notebooks = gradebook.find_assignment(assignment.name).notebooks
        self.notebooks: dict[str, str] = {notebook.id: notebook.name for notebook in notebooks}
        self.cells: dict[str, str] = {}  # Names by id.
        self.maxima: dict[str, float] = {}
        for notebook in notebooks:
            graded = [*notebook.grade_cells, *notebook.task_cells]
            self.cells |= {cell.id: cell_name(notebook.name, cell.name) for cell in graded + notebook.solution_cells}
            self.maxima |= {self.cells[cell.id]: cell.max_score for cell in graded}
        locked = [f"{cell.name} {cell.checksum}" for each in notebooks for cell in each.source_cells if cell.locked]
        self.tests = digest([*sorted(locked), repr(sorted(self.maxima.items()))])

    def standing(self, student: str) -> Standing:
        standing, folder = self._stored(student), self._folder("submitted", student)
        if not folder.exists():
            return standing
        run = self.run(student)
        is_graded = standing.in_gradebook and self._folder("autograded", student).exists()
        if run:
            standing.work_changed = run.work != work_digest(folder) or not (is_graded or run.failure)
            standing.course_changed = run.tests != self.tests
        else:  # nbgrader's own rule.
            now, then = standing.timestamp, submitted_at(self._folder("autograded", student))
            standing.work_changed = not is_graded or bool(now and then and now > then)
        if run and not standing.work_changed:
            standing.problem = self.misnamed(student) or run.failure
        return standing

    def last_score(self, student: str) -> float | None:
        """The total that the work graded last would have today."""
        run, standing = self.run(student), self._stored(student, as_graded=True)
        return standing.score if standing.in_gradebook and not (run and run.failure) else None

    def misnamed(self, student: str) -> str:
        """What is wrong with the notebooks' names, if anything. nbgrader would quietly give 0 for it."""
        folder, wanted = self._folder("submitted", student), {f"{name}.ipynb" for name in self.notebooks.values()}
        found = {path.name: path for path in folder.glob("[!.]*") if ".ipynb" in path.name.lower() and path.is_file()}
        for name, path in found.items():
            with path.open("rb") as file:
                if file.read(len(NOT_COLLECTED)) == NOT_COLLECTED and (name in wanted or wanted - found.keys()):
                    return f"{name} was not collected: {file.read(200).decode(errors='replace')}."
        missing = ", ".join(sorted(wanted - found.keys()))
        strays = sorted(name for name in found.keys() - wanted if not (self.assignment.source / name).exists())
        if missing and strays:
            return f"It lacks {missing}, but holds {', '.join(strays)}. Rename or remove that."
        return "" if wanted & found.keys() else f"It lacks {missing}."

    def publish(self, standing: Standing) -> None:
        student = standing.student
        if not standing.has_mark or (submission := self._submission(student)) is None:
            return
        self._publish_extension(student)
        if self.course.settings.late_percent_per_day:
            self._adopt(student)
        if submission.timestamp != standing.timestamp and standing.timestamp:
            self._update(SUBMISSION, submission.id, timestamp=standing.timestamp)
        for row in self._notebook_rows(student):
            if row.late_submission_penalty != (late := self._penalty(standing, row) or None):
                self._update(NOTEBOOK, row.id, late_submission_penalty=late)
            if standing.doubts and not row.flagged:
                self._update(NOTEBOOK, row.id, flagged=True)
        self.db.commit()

    def extend(self, student: str, extension: timedelta) -> None:
        self._adopt(student)
        super().extend(student, extension)

    def written(self, standing: Standing) -> dict[str, str]:
        if not standing.in_gradebook or standing.work_changed or standing.problem:
            return {}
        answers = self.answers(standing.student)
        return {question.name: answers.get(question.name) or NOT_FOUND for question in self.assignment.questions}

    def answers(self, student: str) -> dict[str, str]:
        """The answers that a person marks, in the work that was graded last. Labels stand for pictures and files."""
        folder = self._folder("autograded", student)

        def text_of(cell: NotebookCell) -> str:
            return "\n".join([cell.text, *labels_of(cell, folder)])

        cells = list(cells_in(folder, skip_broken=True))
        added = [cell for cell in cells if not cell.name and cell.text.strip() and cell.text not in self._given]
        answers = {}
        for cell in cells:
            if cell.is_task:  # It has no cell for its answer.
                own = [text_of(other) for other in added if other.notebook == cell.notebook]
                answers[cell.name] = "\n\n".join([ADDED, *own]) if own else ""
            elif cell.by_hand:
                answers[cell.name] = text_of(cell).strip()
        return answers

    @cached_property
    def _given(self) -> set[str]:
        folders = self.assignment.source, self.course.folder("release", self.assignment.name)
        return {cell.text for folder in folders for cell in cells_in(folder, skip_broken=True)}

    def mark_by_hand(self, student: str, question: str, mark: float, comment: str) -> list[str]:
        self._show_todays_points(student, question)
        memory = self._memories(student).get(question, Memory())
        grade, remark = self._rows(GRADE, student)[question], self._rows(COMMENT, student).get(question)
        return self._enter_mark(grade, remark, mark, comment, memory.given.has_answer_of(memory.shown))

    def remember_hand_marks(self, student: str) -> None:
        """Note what each hand mark was given for, before a run replaces the work and asks for every mark again."""
        remember(self.course, self.assignment.name, student, self._memories(student))

    def confirm_hand_marks(self, student: str, work: str) -> None:
        """After a run of `work`, ask again only for the hand marks that were for another answer or other points."""
        before, grades = recall(self.course, self.assignment.name, student) or {}, self._rows(GRADE, student)
        memories = {}
        for name, shown in self._bases(student, work, self.maxima).items():
            old, grade = before.get(name, Memory()), grades.get(name)
            still_good = grade is None or not is_by_hand(grade) or old.given.fits(shown)
            memories[name] = Memory(shown, given=shown if still_good else old.given)
            if grade is not None and grade.manual_score is not None:
                self._update(GRADE, grade.id, needs_manual_grade=not still_good)
        self.db.commit()
        # Only now: after a crash in between, a mark for other work must not pass for confirmed.
        remember(self.course, self.assignment.name, student, memories)

    def run(self, student: str) -> Run | None:
        return read_run(self.course, self.assignment.name, student)

    def note_run(self, student: str, run: Run) -> None:
        write_run(self.course, self.assignment.name, student, run)

    def is_drawn(self, standing: Standing) -> bool:
        """Whether the feedback was drawn from these very marks."""
        run = self.run(standing.student)
        return run is not None and run.drawn == _marks_digest(standing)

    def note_drawn(self, standing: Standing) -> None:
        if run := self.run(standing.student):
            self.note_run(standing.student, replace(run, drawn=_marks_digest(standing)))

    def _bases(self, student: str, work: str, maxima: dict[str, float]) -> dict[str, Basis]:
        """The Basis of each graded cell in autograded/."""
        # What a code cell draws or prints can change with any other cell, so code goes by the whole work.
        in_words = {question.name for question in self.assignment.questions if not question.is_code}
        digests = {name: digest([text]) for name, text in self.answers(student).items() if name in in_words}
        return {name: Basis(work, digests.get(name, ""), maxima.get(name)) for name in self.maxima}

    def _memories(self, student: str) -> dict[str, Memory]:
        """The Memory of each graded cell. A mark that nobody is asked for again is for what formgrader shows."""
        memories = recall(self.course, self.assignment.name, student) or self._from_autograded(student)
        for name, grade in self._rows(GRADE, student).items():
            if name in memories and not grade.needs_manual_grade:
                memories[name] = replace(memories[name], given=memories[name].shown)
        return memories

    def _from_autograded(self, student: str) -> dict[str, Memory]:
        """Work out the memories of marks that have no file, from formgrader's notebooks and their points."""
        run, standing = self.run(student), self.standing(student)
        work = run.work if run else ""
        if not run and not standing.work_changed:
            work = work_digest(self._folder("submitted", student))
        cells = cells_in(self._folder("autograded", student), skip_broken=True)
        # Only the notebooks tell earlier points: a Run may have been adopted after they changed.
        maxima = ({} if standing.course_changed else self.maxima) | {cell.name: cell.points for cell in cells}
        shown = self._bases(student, work, maxima)
        return {name: Memory(basis, Basis() if name in standing.outdated else basis) for name, basis in shown.items()}

    def _show_todays_points(self, student: str, question: str) -> None:
        """Have a mark that is entered from now on count as given out of today's points, even before a regrade."""
        memories, maximum = self._memories(student), self.maxima[question]
        if (memory := memories.get(question)) and memory.shown.maximum != maximum:
            notebook, grade_id = question.split("/", 1)
            show_points(self._folder("autograded", student) / f"{notebook}.ipynb", {grade_id: maximum})
            memories[question] = replace(memory, shown=replace(memory.shown, maximum=maximum))
            remember(self.course, self.assignment.name, student, memories)

    def _stored(self, student: str, as_graded: bool = False) -> Standing:
        """The standing by the gradebook alone, without asking whether it is stale."""
        standing, submission = self._person(student), self._submission(student)
        self._add_time(standing, submission and submission.timestamp, as_graded)
        if submission:
            standing.in_gradebook, grades = True, self._rows(GRADE, student)
            memories = recall(self.course, self.assignment.name, student) or {}
            for name, maximum in self.maxima.items():
                standing.marks[name] = _mark(maximum, grades.get(name), memories.get(name, Memory()).given)
            comments = self._rows(COMMENT, student)
            standing.comments = {name: row.manual_comment for name, row in comments.items() if row.manual_comment}
            standing.penalty = round(sum(self._penalty(standing, row) for row in self._notebook_rows(student)), 2)
        return standing

    def _penalty(self, standing: Standing, notebook: Any) -> float:
        """The late penalty of one notebook. One that was given before the course had Leafmark stands."""
        if not self.course.settings.late_percent_per_day and not self.run(standing.student):
            return float(notebook.late_submission_penalty or 0)
        prefix = cell_name(self.notebooks[notebook.notebook_id], "")
        score = sum(mark.score or 0 for name, mark in standing.marks.items() if name.startswith(prefix))
        return penalty(self.course, standing.student, score, standing.seconds_late)

    def _adopt(self, student: str) -> None:
        """Note a Run for work that was graded without Leafmark, so that its penalty is worked out afresh."""
        if not self.run(student) and (standing := self.standing(student)).in_gradebook and not standing.work_changed:
            self.note_run(student, Run(work_digest(self._folder("submitted", student)), self.tests))

    def _notebook_rows(self, student: str) -> list[Any]:
        submission = self._submission(student)
        query = sql.select(NOTEBOOK).where(NOTEBOOK.c.assignment_id == (submission.id if submission else ""))
        return [row for row in self.db.execute(query) if row.notebook_id in self.notebooks]

    def _rows(self, table: sql.Table, student: str) -> dict[str, Any]:
        """Their grades or comments, by the cell's name."""
        notebooks = [row.id for row in self._notebook_rows(student)]
        query = sql.select(table).where(table.c.cell_id.in_(self.cells), table.c.notebook_id.in_(notebooks))
        return {self.cells[row.cell_id]: row for row in self.db.execute(query)}


def _mark(maximum: float, grade: Any, given: Basis) -> Mark:
    if grade is None:
        return Mark(maximum)
    manual, extra = grade.manual_score, grade.extra_credit
    is_of_other_points = grade.needs_manual_grade and given.maximum not in (None, maximum)
    if manual is not None and manual > maximum and not is_of_other_points:  # nbgrader counts it in full.
        manual, extra = maximum, (extra or 0) + manual - maximum
    if not grade.needs_manual_grade:
        return Mark(maximum, grade.auto_score or 0, manual, extra)
    given_for = None if manual is None else given
    return Mark(maximum, grade.auto_score, manual, extra, given_for)


def _marks_digest(standing: Standing) -> str:
    scores = sorted((name, mark.score) for name, mark in standing.marks.items())
    return digest([json.dumps([scores, sorted(standing.comments.items()), standing.penalty])])

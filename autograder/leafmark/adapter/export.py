"""`nbgrader export`, with a status column and no 0 where there is no mark."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbgrader.api import Gradebook
from nbgrader.plugins import ExportPlugin

from ..course.course import Course, course_of
from ..course.files import PRIVATE, write
from ..course.ordinary import Ordinary
from ..gradebook.book import Book
from ..gradebook.lesson_book import LessonBook
from ..gradebook.ordinary_book import OrdinaryBook
from ..gradebook.standing import Standing, Status
from ..pages.spreadsheet import csv_text

COLUMNS = """assignment duedate timestamp student_id last_name first_name email raw_score late_submission_penalty score
    max_score status"""


class StatusExport(ExportPlugin):
    def export(self, gradebook: Gradebook) -> None:
        path = Path(self.to or "grades.csv")
        self.log.info("Exporting grades to %s", path)
        write(path, csv_text([COLUMNS.split(), *self._rows(gradebook, course_of(self.parent))]), PRIVATE)

    def _rows(self, gradebook: Gradebook, course: Course) -> Iterator[list[Any]]:
        people = {person.id: [person.last_name, person.first_name, person.email] for person in gradebook.students}
        usable, drafts = course.assignments()
        ours = {assignment.name: assignment for assignment in usable}
        for assignment in gradebook.assignments:
            name, duedate, maximum = assignment.name, assignment.duedate, assignment.max_score
            if self.assignment and name not in map(str, self.assignment):
                continue
            if name in drafts:  # Nobody can say where its students stand, and the gradebook's numbers may be stale.
                self.log.warning("%s is left out, because %s", name, drafts[name])
                if self.assignment:
                    self.parent.fail(f"Nothing was exported. Mend {name}, or leave it out.")
                continue
            book: Book
            if name in ours and assignment.notebooks:
                book = LessonBook(gradebook, course, ours[name])
            else:
                book = OrdinaryBook(gradebook, course, Ordinary(name, course.folder("source", name)))
            if name in ours and not was_released(book):
                self.log.info("%s is left out, because it was never released.", name)
                continue
            for student in sorted({*people, *book.students()}):
                if not self.student or student in map(str, self.student):
                    standing, person = book.standing(student), people.get(student, [None] * 3)
                    time = None if standing.status is Status.NOT_SUBMITTED else standing.timestamp
                    yield [name, duedate, time, student, *person, *_scores(standing), maximum, standing.status]


def was_released(book: Book) -> bool:
    """Whether students have it: it is in the exchange, has a handout, or somebody has submitted."""
    course, name = book.course, book.assignment.name
    outbound = course.root / course.config.Exchange.get("root", "exchange") / course.id / "outbound"
    return bool(book.submitters()) or (outbound / name).exists() or (course.root / "handouts" / f"{name}.zip").exists()


def _scores(standing: Standing) -> list[float | None]:
    """The raw score, the late penalty and the score. They are blank for work that has no mark."""
    if standing.status is Status.NOT_SUBMITTED:
        return [0.0, 0.0, 0.0]
    if not standing.has_mark:
        return [None, None, None]
    return [float(standing.raw_score), float(standing.penalty), float(standing.score)]

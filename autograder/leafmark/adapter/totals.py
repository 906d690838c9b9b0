"""The totals in formgrader's lists. nbgrader adds up the gradebook's cells; these go by each student's standing."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from dateutil.tz import gettz

from ..course.course import Course, course_of
from ..errors import LeafmarkError
from ..gradebook.book import Book, book_of
from ..gradebook.standing import Standing, Status
from ..submissions.hand_ins import read_hand_in
from ..submissions.receipt import read_receipt
from ..submissions.times import parse_stamp
from .export import was_released

Row = dict[str, Any]

IN_EXCHANGE = "Newer work is waiting in the exchange. Collect it, then autograde."
NEWER_WORK = "Newer work is waiting to be autograded. Until then, formgrader has the earlier work."
COURSE_CHANGED = "The lesson or its checks have changed. Autograde it again."


class TrueTotals:
    """Stands in for nbgrader's API in the web handlers. A row gains `remarks`, and `no_score` where it has none."""

    def __init__(self, api: Any) -> None:
        self.api = api

    def __getattr__(self, name: str) -> Any:
        return getattr(self.api, name)

    def get_submissions(self, name: str) -> list[Row]:
        return self._corrected(name, self.api.get_submissions(name))

    def get_submission(self, name: str, student: str) -> Row | None:
        row = self.api.get_submission(name, student)
        return self._corrected(name, [row])[0] if row else None

    def get_student_submissions(self, student: str) -> list[Row]:
        return [self._corrected(row["name"], [row])[0] for row in self.api.get_student_submissions(student)]

    def get_notebook_submissions(self, name: str, notebook: str) -> list[Row]:
        return self._corrected(name, self.api.get_notebook_submissions(name, notebook), self._has_parts(name))

    def get_student_notebook_submissions(self, student: str, name: str) -> list[Row]:
        return self._corrected(name, self.api.get_student_notebook_submissions(student, name), self._has_parts(name))

    def get_notebooks(self, name: str) -> list[Row]:
        """The notebooks, done once all work is final. nbgrader would wait on cells without points, and excused work."""
        rows: list[Row] = self.api.get_notebooks(name)
        with suppress(LeafmarkError), book_of(course_of(self.api), name) as book:
            if all(book.standing(student).status in (Status.GRADED, Status.EXCUSED) for student in book.submitters()):
                return [row | {"needs_manual_grade": False} for row in rows]
        return rows

    def get_students(self) -> list[Row]:
        return self._added_up(self.api.get_students())

    def get_student(self, student: str) -> Row | None:
        row = self.api.get_student(student)
        return self._added_up([row])[0] if row else None

    def _has_parts(self, name: str) -> bool:
        with self.api.gradebook as gradebook:
            return any(len(found.notebooks) > 1 for found in gradebook.assignments if found.name == name)

    def _corrected(self, name: str, rows: list[Row], are_parts: bool = False) -> list[Row]:
        """Put each student's standing into their row.

        With `are_parts`, each row is one of several notebooks. It keeps its score, and names the total.
        """
        try:
            with book_of(course_of(self.api), name) as book:
                waiting = self._uncollected(book.course, name)
                for row in rows:
                    standing = book.standing(row["student"])
                    row["remarks"] = _remarks(standing)
                    if standing.student in waiting:
                        row["remarks"].append(IN_EXCHANGE)
                    row["status"] = standing.status
                    if are_parts and standing.has_mark:
                        row["is_part"] = True
                        row["remarks"].insert(0, f"All notebooks: {standing.score:g} / {standing.max_score:g}.")
                    else:
                        row |= _scores(book, standing)
        except LeafmarkError as error:
            for row in rows:
                if row.get("id"):
                    row["remarks"] = [f"This is the sum of the stored marks, and may not be final. {error}"]
        return rows

    def _added_up(self, rows: list[Row]) -> list[Row]:
        """Each student's total over the course, as the export's rows add up."""
        with self.api.gradebook as gradebook:
            maxima = {found.name: found.max_score for found in gradebook.assignments if found.notebooks}
        for row in rows:
            row |= {"score": 0.0, "max_score": 0.0, "remarks": []}
        for name, maximum in maxima.items():
            try:
                with book_of(course_of(self.api), name) as book:
                    if name in book.course.assignment_names() and not was_released(book):
                        continue
                    standings = [book.standing(row["id"]) for row in rows]
            except LeafmarkError:
                for row in rows:
                    row["remarks"].append(f"Without {name}: its source cannot be read.")
                continue
            for row, standing in zip(rows, standings, strict=True):
                _add(row, name, standing, maximum)
        return rows

    def _uncollected(self, course: Course, name: str) -> set[str]:
        """Those whose collected work has been followed by a later hand-in from the same account."""
        inbox: Iterable[Path] = ()
        if self.api.exchange_root:
            with suppress(OSError):  # It is not there before the first release, and an assistant may not see it.
                inbox = list(Path(self.api.exchange_root, course.id, "inbound").iterdir())
        waiting = set()
        for hand_in in filter(None, (read_hand_in(path, name, gettz(self.api.timezone)) for path in inbox)):
            receipt = read_receipt(course.folder("submitted", name, hand_in.student))
            if receipt and receipt.account == hand_in.account and hand_in.time > parse_stamp(receipt.newest):
                waiting.add(hand_in.student)
        return waiting


def _scores(book: Book, standing: Standing) -> Row:
    if standing.status is Status.NOT_SUBMITTED:
        return {}
    if not standing.has_mark:
        unmarked = {"needs_manual_grade": False} if standing.status is Status.EXCUSED else {}
        return {"score": 0.0, "no_score": standing.status.words} | unmarked
    scores = {"score": standing.score, "needs_manual_grade": standing.status is not Status.GRADED, "no_score": None}
    if standing.result:
        in_words = [question.name for question in book.assignment.questions if not question.is_code]
        written = sum(standing.marks[name].score or 0 for name in in_words)
        scores |= {"written_score": written, "code_score": round(standing.raw_score - written, 2)}
    return scores


def _remarks(standing: Standing) -> list[str]:
    """Why the total is not simply the sum of the boxes."""
    if standing.status is Status.NOT_GRADED:
        if standing.work_changed:
            return [NEWER_WORK] if standing.marks else []
        return [COURSE_CHANGED]
    if not standing.has_mark:
        return [standing.problem] if standing.problem else []
    remarks = [f"{standing.raw_score:g} − {standing.penalty:g} for lateness."] if standing.penalty else []
    for cell, mark in standing.marks.items():
        if mark.manual is not None and mark.manual > mark.maximum:
            remarks.append(f"The {mark.manual:g} typed for {cell} counts as {mark.maximum:g}, all that it is worth.")
    return remarks + standing.doubts


def _add(row: Row, name: str, standing: Standing, maximum: float) -> None:
    if standing.has_mark or standing.status is Status.NOT_SUBMITTED:
        row["score"] = round(row["score"] + standing.score, 2)
        row["max_score"] += maximum
    else:
        row["remarks"].append(f"Without {name}: {standing.status.words}.")

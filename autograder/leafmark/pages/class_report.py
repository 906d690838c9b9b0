"""The class report: what to reteach, and who needs attention. It is one file, and links to no other."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from ..course.assignment import Assignment
from ..course.files import PRIVATE, write
from ..gradebook.book import Book
from ..gradebook.late import days_late
from ..gradebook.standing import Standing, Status
from ..scoring.samples import known_mistakes
from ..selfcheck.judge.verdict import Verdict
from .feedback import write_feedback
from .groups import Grouping
from .ordinary_verdicts import ordinary_verdicts
from .rendering import render

BANDS = 10


@dataclass
class StudentLine:
    student: str
    status: Status
    score: float | None
    remark: str
    review: list[str]
    days_late: int
    penalty: float
    overrides: list[str]  # The autograded cells whose mark a person changed.
    outdated: list[str]  # The cells whose hand mark was given to other work.


@dataclass
class Spread:
    """Marks, each as a share of the most that could be had."""

    shares: list[float] = field(default_factory=list)

    def add(self, score: float, maximum: float) -> None:
        if maximum:
            self.shares.append(score / maximum)

    @property
    def median(self) -> float:
        return median(self.shares)

    @property
    def bands(self) -> list[int]:
        """How many are in each tenth, and last how many have full marks."""
        counts = Counter(min(max(int(share * BANDS + 1e-9), 0), BANDS) for share in self.shares)
        return [counts[band] for band in range(BANDS + 1)]


class Tally:
    """The figures of the report. It keeps counts rather than results, so that a large class needs little memory."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.by_hand = {question.name for question in book.assignment.questions}
        self.rows: list[StudentLine] = []
        self.autograded, self.totals = Spread(), Spread()
        self.outcomes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.broken: defaultdict[str, Counter[str]] = defaultdict(Counter)  # How many fail each rule of an answer.
        self.grouping = Grouping()
        self.faults: dict[str, str] = {}

    def add(self, standing: Standing) -> None:
        marks = {cell: mark for cell, mark in standing.marks.items() if cell not in self.by_hand}
        is_current = standing.has_mark or standing.status is Status.NEEDS_ATTENTION
        self.rows.append(
            StudentLine(
                standing.who,
                standing.status,
                score=standing.score if standing.has_mark else None,
                remark=_remark(standing),
                review=standing.review if is_current else [],
                days_late=0 if standing.excused else days_late(standing.seconds_late),
                penalty=standing.penalty if standing.has_mark else 0,
                overrides=[cell for cell, mark in marks.items() if standing.has_mark and mark.is_changed],
                outdated=standing.outdated if is_current else [],
            )
        )
        if not standing.has_mark:
            return
        if standing.status is Status.GRADED:
            self.totals.add(standing.score, standing.max_score)
        if marks.keys().isdisjoint(standing.awaited):
            self.autograded.add(sum(m.score or 0 for m in marks.values()), sum(m.maximum for m in marks.values()))
        if result := standing.result:
            self.faults |= result.faults
            for answer, exercise in result.exercises.items():
                if answer in result.review:
                    self.outcomes[answer]["waiting"] += 1
                else:
                    self._add_verdict(standing.who, exercise.verdict, exercise.code)
        else:
            folder = self.book.course.folder("autograded", self.book.assignment.name, standing.student)
            for verdict, code in ordinary_verdicts(folder, marks):
                self._add_verdict(standing.who, verdict, code)

    def _add_verdict(self, student: str, verdict: Verdict, code: str) -> None:
        self.outcomes[verdict.answer][verdict.outcome] += 1
        self.grouping.add(student, verdict, code)
        failed = {finding.rule for finding in verdict.failures}
        self.broken[verdict.answer].update({finding.rule: int(finding.rule in failed) for finding in verdict.findings})


def write_report(book: Book) -> Path:
    """Write the report, and bring gradebook and feedback up to date. The caller holds the course's lock."""
    tally, assignment, with_work = Tally(book), book.assignment, set(book.students())
    for student in sorted(with_work | book.names.keys()):
        standing = book.standing(student)
        if student in with_work:
            write_feedback(book, standing)
        tally.add(standing)
    mistakes = known_mistakes(assignment) if isinstance(assignment, Assignment) else []
    html = render(
        "report.html",
        name=assignment.name,
        tally=tally,
        groups=tally.grouping.groups({(sample.answer, sample.mistake) for sample in mistakes}),
        submitted=len(book.submitters()),
        counts=Counter(row.status for row in tally.rows),
        percent=percent,
    )
    path = book.course.private_folder("reports") / f"{assignment.name}.html"
    write(path, html, PRIVATE)
    return path


def percent(part: float, whole: float = 1) -> str:
    """A share as a percentage, in which only none is 0% and only all is 100%."""
    if not whole:
        return "–"
    share = round(part / whole, 9)
    if 0 < share < 0.01:
        return "<1%"
    if 0.99 < share < 1:
        return ">99%"
    return f"{share:.0%}"


def _remark(standing: Standing) -> str:
    """Why the instructor should look at this student's work, if there is a reason."""
    result, status = standing.result, standing.status
    if status is Status.NEEDS_ATTENTION:
        return standing.why_unmarked or status.words
    if status is not Status.NOT_GRADED:
        return result.doubt if result and standing.has_mark else ""
    if standing.work_changed and any(mark.score is not None for mark in standing.marks.values()):
        return f"{status.words}. The marks left from an earlier attempt are not counted here."
    if standing.course_changed:
        return f"{status.words}. The marks from before the assignment changed are not counted here."
    return status.words

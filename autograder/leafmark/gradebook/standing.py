"""Where one student stands on one assignment. Every output asks this, and none decides for itself."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from ..course.assignment import check_cell
from ..scoring.result import Result
from .hand_marks import Basis


class Status(StrEnum):
    """The values are what the export and formgrader.js get."""

    GRADED = "graded"
    AWAITING_MANUAL_MARK = "awaiting_manual_mark"
    NEEDS_ATTENTION = "needs_attention"
    NOT_GRADED = "not_graded"
    NOT_SUBMITTED = "not_submitted"
    EXCUSED = "excused"

    @property
    def words(self) -> str:
        """What it is called on a page or in a terminal."""
        return {
            Status.GRADED: "graded",
            Status.AWAITING_MANUAL_MARK: "awaiting a manual mark",
            Status.NEEDS_ATTENTION: "needs attention",
            Status.NOT_GRADED: "submitted, not graded yet",
            Status.NOT_SUBMITTED: "not submitted",
            Status.EXCUSED: "excused",
        }[self]


@dataclass(frozen=True)
class Mark:
    """The marks of one graded cell."""

    maximum: float
    auto: float | None = None
    manual: float | None = None
    extra: float | None = None
    given_for: Basis | None = None  # Set if a person gave this mark to other work, or out of other points.

    @property
    def base(self) -> float | None:
        """The mark that counts, without extra credit."""
        return self.auto if self.manual is None else min(self.manual, self.maximum)

    @property
    def score(self) -> float | None:
        base = self.base
        return None if base is None else base + (self.extra or 0)

    @property
    def is_changed(self) -> bool:
        """A person replaced the automatic mark with another."""
        return self.auto is not None and self.base != self.auto

    @property
    def is_outdated(self) -> bool:
        return self.given_for is not None or 0 < self.maximum < (self.manual or 0)


@dataclass
class Standing:
    student: str
    result: Result | None = None  # An ordinary assignment has none.
    marks: dict[str, Mark] = field(default_factory=dict)  # By graded cell.
    comments: dict[str, str] = field(default_factory=dict)  # By answer cell.
    timestamp: datetime | None = None
    seconds_late: float = 0
    penalty: float = 0
    work_changed: bool = False  # What is in submitted/ has no stored marks.
    course_changed: bool = False  # The checks, lesson, points, limits or seed are not those that gave the marks.
    doubts: list[str] = field(default_factory=list)  # About when the work came, or from whom.
    name: str = ""  # As the roster has it.
    excused: bool = False
    in_gradebook: bool = False
    problem: str = ""  # Why nbgrader could not mark an ordinary assignment.

    @property
    def who(self) -> str:
        return f"{self.name} ({self.student})" if self.name else self.student

    @property
    def needs_grading(self) -> bool:
        return self.work_changed or self.course_changed

    @property
    def outdated(self) -> list[str]:
        """The cells whose hand mark a person must confirm."""
        return [cell for cell, mark in self.marks.items() if mark.maximum and mark.is_outdated]

    @property
    def awaited(self) -> list[str]:
        """The cells that await a person: those without a mark, and those whose mark is outdated."""
        return [cell for cell, mark in self.marks.items() if mark.maximum and (mark.score is None or mark.is_outdated)]

    @property
    def held(self) -> dict[str, str]:
        """The answers held for review that nobody has marked yet, each with why."""
        review = self.result.review if self.result else {}
        awaited = self.awaited
        return {answer: reason for answer, reason in review.items() if check_cell(answer) in awaited}

    @property
    def review(self) -> list[str]:
        """Every reason why a person must look, other than a written answer that is simply unmarked."""
        reasons = held_lines(self.held) + self.doubts
        if outdated := self.outdated:
            reasons.append(f"the manual mark for {', '.join(outdated)} was given to earlier work or other points.")
        return reasons

    @property
    def status(self) -> Status:
        if self.excused:
            return Status.EXCUSED
        if self.needs_grading:
            return Status.NOT_GRADED
        if self.problem:
            return Status.NEEDS_ATTENTION
        if self.result is None and not self.in_gradebook:
            return Status.NOT_SUBMITTED
        awaited = self.awaited
        code = [cell for cell in map(check_cell, self.answers) if self.marks[cell].maximum]
        if self.result and self.result.is_unreadable and code and all(cell in awaited for cell in code):
            return Status.NEEDS_ATTENTION
        return Status.AWAITING_MANUAL_MARK if awaited or self.doubts else Status.GRADED

    @property
    def why_unmarked(self) -> str:
        """For work that needs attention: what kept it from being marked."""
        return " ".join(self.result.notes) if self.result else self.problem

    @property
    def answers(self) -> list[str]:
        return [cell.removeprefix(check_cell("")) for cell in self.marks if cell.startswith(check_cell(""))]

    @property
    def has_mark(self) -> bool:
        return self.status in (Status.GRADED, Status.AWAITING_MANUAL_MARK)

    @property
    def raw_score(self) -> float:
        return round(sum(mark.score or 0 for mark in self.marks.values()), 2)

    @property
    def extra_credit(self) -> float:
        """The extra credit that counts so far: that of the cells which have a mark."""
        return sum(mark.extra for mark in self.marks.values() if mark.extra and mark.base is not None)

    @property
    def score(self) -> float:
        return round(max(self.raw_score - self.penalty, 0), 2)

    @property
    def max_score(self) -> float:
        return sum(mark.maximum for mark in self.marks.values())


def held_lines(review: dict[str, str]) -> list[str]:
    """One line for each reason, with the answers that it holds."""
    reasons = dict.fromkeys(review.values())
    return [f"{', '.join(name for name in review if review[name] == reason)}: {reason}" for reason in reasons]

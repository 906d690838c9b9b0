"""Where one student stands on one assignment: their Result, with what people added in the gradebook."""

from dataclasses import dataclass, field
from datetime import datetime

from ..check.result import Result
from ..course.assignment import check_cell

# What each status is called on a page or in a terminal. Exports use the keys.
STATUSES = {
    "graded": "graded",
    "awaiting_manual_mark": "awaiting a manual mark",
    "needs_attention": "needs attention",
    "not_graded": "submitted, not graded yet",
    "not_submitted": "not submitted",
}


@dataclass(frozen=True)
class Mark:
    maximum: float
    auto: float | None = None
    manual: float | None = None
    extra: float | None = None
    flagged: bool = False  # nbgrader's "needs manual grade".

    @property
    def score(self) -> float | None:
        base = self.auto if self.manual is None else min(self.manual, self.maximum)
        return None if base is None else base + (self.extra or 0)


@dataclass
class Standing:
    student: str
    result: Result | None = None
    marks: dict[str, Mark] = field(default_factory=dict)  # By graded cell.
    comments: dict[str, str] = field(default_factory=dict)  # By answer cell.
    timestamp: datetime | None = None
    seconds_late: float = 0
    penalty: float = 0
    needs_grading: bool = False  # The work in submitted/, or the points, are not those that were graded.

    @property
    def outdated(self) -> list[str]:
        """The cells whose manual mark was given to other work and not confirmed since, or is above their points."""
        outdated = self.result.outdated if self.result else []
        return [
            cell
            for cell, mark in self.marks.items()
            if (cell in outdated and mark.flagged) or 0 < mark.maximum < (mark.manual or 0)
        ]

    @property
    def awaited(self) -> list[str]:
        outdated = self.outdated
        return [cell for cell, mark in self.marks.items() if mark.maximum and (mark.score is None or cell in outdated)]

    @property
    def status(self) -> str:
        if self.needs_grading or not self.marks:
            return "not_graded" if self.needs_grading else "not_submitted"
        awaited = self.awaited
        code = [cell for cell in map(check_cell, self.functions) if self.marks[cell].maximum]
        if code and all(cell in awaited and self.marks[cell].auto is None for cell in code):
            return "needs_attention"
        return "awaiting_manual_mark" if awaited else "graded"

    @property
    def functions(self) -> list[str]:
        return [cell.removeprefix(check_cell("")) for cell in self.marks if cell.startswith(check_cell(""))]

    @property
    def has_mark(self) -> bool:
        return self.status in ("graded", "awaiting_manual_mark")

    @property
    def raw_score(self) -> float:
        return round(sum(mark.score or 0 for mark in self.marks.values()), 2)

    @property
    def score(self) -> float:
        return round(max(self.raw_score - self.penalty, 0), 2)

    @property
    def max_score(self) -> float:
        return sum(mark.maximum for mark in self.marks.values())

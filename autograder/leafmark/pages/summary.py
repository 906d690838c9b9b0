"""What an instructor is told after a batch."""

from dataclasses import dataclass, field
from statistics import median

from ..gradebook.standing import Standing, held_lines
from ..scoring.result import Result
from ..text import titled


@dataclass
class Summary:
    assignment: str
    dry_run: bool
    unchanged: int
    total: int = 0
    awaiting: int = 0
    max_score: float = 0
    scores: list[float] = field(default_factory=list)
    attention: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    disturbed: list[str] = field(default_factory=list)
    rose: list[str] = field(default_factory=list)
    fell: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)

    def add(self, student: str, result: Result, old: Result | None, standing: Standing | None) -> None:
        self.total, self.max_score = self.total + 1, result.max_score
        self.faults |= result.faults
        status = standing.status if standing else "needs_attention" if result.is_unreadable else "graded"
        self.awaiting += status == "awaiting_manual_mark"
        if status == "needs_attention":
            self.attention.append(f"{student}: {' '.join(result.notes)}")
        if result.score is not None and not result.review:
            self.scores.append(result.score)
        if result.doubt:
            self.doubts.append(f"{student}: {result.doubt}")
        reasons = standing.review if standing else held_lines(result.review)
        self.held += [f"{student}: {reason}" for reason in reasons]
        if result.disturbed:
            self.disturbed.append(student)
        if old and old.score != result.score and not result.review:
            before, after = ("no mark" if score is None else f"{score:g}" for score in (old.score, result.score))
            is_higher = old.score is None or (result.score or 0) > old.score
            (self.rose if is_higher else self.fell).append(f"{student}: {before} → {after}")

    def lines(self) -> list[str]:
        did = f"{self.total - self.unchanged} {'would be graded' if self.dry_run else 'graded'}"
        lines = [f"{self.assignment}: {did}, {self.unchanged} unchanged."]
        if self.scores:
            full = sum(score == self.max_score for score in self.scores)
            lines.append(f"Code: median {median(self.scores):g} of {self.max_score:g}; {full} with full marks.")
        faults = [f"{check}: {cause}" for check, cause in self.faults.items()]
        lists = {
            "Automatic marks that rose": self.rose,
            "Automatic marks that fell": self.fell,
            "Held for review; typing an answer's mark in formgrader settles it": self.held,
            "Disturbed by the machine; the next `leafmark grade` tries again": self.disturbed,
            "Worth a look": self.doubts,
            "Needs attention; put a readable file in submitted/, or mark the code in formgrader": self.attention,
            "The course's checks are at fault; mend them and grade again": faults,
        }
        lines += titled({title: sorted(entries) for title, entries in lists.items()})
        if self.awaiting:
            lines.append(f"Awaiting a manual mark: {self.awaiting}. Mark in formgrader, or use `leafmark split`.")
        if self.dry_run:
            lines.append("This was a dry run: nothing was stored.")
        return lines

"""What an instructor is told after a batch."""

from dataclasses import dataclass, field
from statistics import median

from ..gradebook.standing import Standing, Status, held_lines
from ..scoring.result import Result
from ..text import titled


@dataclass
class Summary:
    assignment: str
    dry_run: bool
    unchanged: list[str]  # The students whose work was not run again.
    total: int = 0
    awaiting: int = 0
    max_score: float = 0
    scores: list[float] = field(default_factory=list)
    attention: dict[str, str] = field(default_factory=dict)  # A line about each, by student.
    doubts: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    disturbed: list[str] = field(default_factory=list)
    rose: list[str] = field(default_factory=list)
    fell: list[str] = field(default_factory=list)
    excused: list[str] = field(default_factory=list)
    unforeseen: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)

    def add(self, student: str, result: Result, standing: Standing | None) -> None:
        """Count one student of a lesson. A dry run has no `standing` for a first submission."""
        self.total += 1
        self.max_score = result.max_score
        self.faults |= result.faults
        who = standing.who if standing else student
        if standing:
            self.add_standing(standing)
        else:
            if result.is_unreadable:
                self.attention[student] = f"{who}: {' '.join(result.notes)}"
            self.held += [f"{who}: {reason}" for reason in held_lines(result.review)]
        if standing and standing.excused:
            return
        if result.score is not None and not result.review:
            self.scores.append(result.score)
        if result.doubt:
            self.doubts.append(f"{who}: {result.doubt}")
        if result.disturbed:
            self.disturbed.append(who)

    def add_standing(self, standing: Standing) -> None:
        who, status = standing.who, standing.status
        if status is Status.EXCUSED:
            self.excused.append(who)
            return
        if status is Status.AWAITING_MANUAL_MARK:
            self.awaiting += 1
        if status is Status.NEEDS_ATTENTION:
            self.attention[standing.student] = f"{who}: {standing.why_unmarked}"
        self.held += [f"{who}: {reason}" for reason in standing.review]

    def compare(self, before: float | None, standing: Standing) -> None:
        """List a regraded student if their final mark differs from `before`. None stands for no mark."""
        after = standing.score if standing.has_mark else None
        if before != after and not standing.excused:
            change = " → ".join("no mark" if score is None else f"{score:g}" for score in (before, after))
            late = f", after a late penalty of {standing.penalty:g}" if after is not None and standing.penalty else ""
            so_far = " so far" if standing.status is Status.AWAITING_MANUAL_MARK else ""
            has_risen = before is None or (after or 0) > before
            (self.rose if has_risen else self.fell).append(f"{standing.who}: {change}{so_far}{late}")

    def lines(self) -> list[str]:
        lines = [self._counts()]
        attention = list(self.attention.values())
        if self.scores:
            full = sum(score == self.max_score for score in self.scores)
            lines.append(f"Code: median {median(self.scores):g} of {self.max_score:g}; {full} with full marks.")
        faults = [f"{check}: {cause}" for check, cause in self.faults.items()]
        lists = {
            "Final marks that rose": self.rose,
            "Final marks that fell": self.fell,
            "Would be graded; nbgrader cannot tell the marks without storing them": self.unforeseen,
            "Excused": self.excused,
            "Held for review; typing an answer's mark in formgrader settles it": self.held,
            "Disturbed by the machine; the next `leafmark grade` tries again": self.disturbed,
            "Worth a look": self.doubts,
            "Needs attention; put a readable file in submitted/, or mark the code in formgrader": attention,
            "The course's checks are at fault; mend them and grade again": faults,
        }
        lines += titled({title: sorted(entries) for title, entries in lists.items()})
        if self.awaiting:
            lines.append(f"Awaiting a manual mark: {self.awaiting}. Mark in formgrader, or use `leafmark split`.")
        if self.dry_run:
            lines.append("This was a dry run: nothing was stored.")
        return lines

    def _counts(self) -> str:
        """The first line. It counts each student once, and work that needs attention only as that."""
        attention = len(self.attention)
        unchanged = sum(student not in self.attention for student in self.unchanged)
        graded = self.total - unchanged - attention
        counts = [f"{graded} would be graded" if self.dry_run else f"{graded} graded", f"{unchanged} unchanged"]
        if attention:
            counts.append("1 needs attention" if attention == 1 else f"{attention} need attention")
        return f"{self.assignment}: {', '.join(counts)}."

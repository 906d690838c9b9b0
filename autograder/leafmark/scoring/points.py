"""From a verdict to a score."""

import math

from ..course.assignment import SHARES
from ..selfcheck.judge.verdict import Verdict
from ..selfcheck.program.lesson import AnswerKind


def earned(verdict: Verdict, points: float, kind: AnswerKind) -> float:
    """Rounded down, so that wrong work never shows full marks. A value is right or earns nothing."""
    if verdict.outcome == "passed":
        return points
    return 0.0 if kind == "value" else math.floor(points * share(verdict) * 100 + 1e-9) / 100


def share(verdict: Verdict) -> float:
    """The part of its points that a function earned. A group without checks passes its share to the first with some."""
    groups = {group: [f.state == "passed" for f in verdict.findings if f.group == group] for group in SHARES}
    heir = next((groups[group] for group in ("main", "edge", "public") if groups[group]), [False])
    return sum(part * sum(groups[group] or heir) / len(groups[group] or heir) for group, part in SHARES.items())

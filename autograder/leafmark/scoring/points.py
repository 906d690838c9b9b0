"""From what is known about a wrong answer to its share of the points. docs/fairness.md has the table."""

from typing import NamedTuple

from ..selfcheck.advice.advising import Advice
from ..selfcheck.judge.verdict import Finding, Verdict

# Percentages.
HARMLESS = 85
ONE_EDGE_RULE, SOME_EDGE_RULES, MANY_EDGE_RULES = 80, 75, 60
ONE_EDIT, LEAST_WITH_AN_EDIT, KNOWN_SLIP = 65, 50, 55
LEAST_OF_A_METHOD, MOST_OF_A_METHOD = 25, 65
MOST_FOR_NONSENSE = 25
MORE_IS_WRONG = 10  # Taken off a known mistake's worth.
STEP = 5


class Substance(NamedTuple):
    works: float  # The share of the hidden cases that it passes.
    is_nonsense: bool = False
    is_slight: bool = False  # It has much less code than the reference.


def percentage(verdict: Verdict, advice: Advice, substance: Substance) -> int:
    """For a wrong function or class."""
    if any(finding.check in ("library", "syntax") for finding in verdict.failures):
        return 0
    if substance.is_nonsense and not advice.fix:
        return _in_steps(min(MOST_FOR_NONSENSE, 50 * substance.works))
    # A missing copy can spoil every check that reads the arguments afterwards.
    lacks_only_a_copy = advice.fix and verdict.failures[0].check == "arguments"
    is_edge = is_right_on_ordinary_inputs(verdict) or lacks_only_a_copy
    by_checks = _by_edge_rules(verdict, advice) if is_edge else _by_method(verdict, advice, substance)
    worths = [mistake.worth for mistake in advice.recognition.mistakes if mistake.worth is not None]
    if not worths:
        return by_checks
    # Two mistakes cost no more than the sum of each alone.
    worth = 100 - sum(100 - each for each in worths)
    worth -= 0 if advice.recognition.is_complete or advice.fix else MORE_IS_WRONG
    floor = MANY_EDGE_RULES if min(worths) >= SOME_EDGE_RULES else min(worths) - 15
    return max(worth, floor, LEAST_WITH_AN_EDIT if advice.fix else 0)


def earned(points: float, percent: int) -> float:
    """Rounded down, so that wrong work never shows full marks."""
    return int(points * percent + 1e-6) / 100


def progress(verdict: Verdict) -> tuple[int, int]:
    """For comparing two runs of one answer: the main checks that pass, and all that do."""
    passed = [finding for finding in verdict.findings if finding.state == "passed"]
    return sum(finding.group == "main" for finding in passed), len(passed)


def is_right_on_ordinary_inputs(verdict: Verdict) -> bool:
    return all(finding.state == "passed" for finding in main_checks(verdict))


def main_checks(verdict: Verdict) -> list[Finding]:
    """Where the author has marked none, all are."""
    checks = [finding for finding in verdict.findings if "::" in finding.check]
    return [finding for finding in checks if finding.group == "main"] or checks


def _by_edge_rules(verdict: Verdict, advice: Advice) -> int:
    """One mistake may trip several checks, and a public check repeats a hidden one."""
    rules = [finding for finding in verdict.findings if finding.group == "edge" or "::" not in finding.check]
    broken = sum(finding.state == "failed" for finding in rules)
    tried = sum(finding.state != "not_run" for finding in rules)
    is_one = advice.fix or (advice.recognition.is_complete and len(advice.recognition.mistakes) == 1)
    if is_one or (broken <= 1 and tried == len(rules)):
        return ONE_EDGE_RULE
    return SOME_EDGE_RULES if broken <= max(2, tried / 2) else MANY_EDGE_RULES


def _by_method(verdict: Verdict, advice: Advice, substance: Substance) -> int:
    if advice.relation and advice.relation.is_harmless:
        return HARMLESS
    if advice.fix:
        return ONE_EDIT
    is_slip = advice.recognition.is_complete or (advice.relation and advice.relation.is_systematic)
    if substance.is_slight and not is_slip and not progress(verdict)[0]:  # Nothing shows that it holds a method.
        return LEAST_OF_A_METHOD
    by_what_works = _in_steps(min(LEAST_OF_A_METHOD + 100 * substance.works, MOST_OF_A_METHOD))
    return max(by_what_works, KNOWN_SLIP if is_slip else 0)


def _in_steps(percent: float) -> int:
    return int(percent + 1e-6) // STEP * STEP

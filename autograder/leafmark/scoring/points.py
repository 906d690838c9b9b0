"""From what is known about a wrong answer to its share of the points. docs/fairness.md has the table."""

from typing import NamedTuple

from ..selfcheck.advice.advising import Advice
from ..selfcheck.judge.verdict import Finding, Kind, Verdict

# Percentages.
HARMLESS = 85
ONE_EDGE_RULE, SOME_EDGE_RULES, MANY_EDGE_RULES = 80, 75, 60
ONE_EDIT, LEAST_WITH_AN_EDIT, KNOWN_SLIP = 65, 50, 55
LEAST_OF_A_METHOD, MOST_OF_A_METHOD = 25, 65
MOST_FOR_NONSENSE = 25
MORE_IS_WRONG = 10  # Taken off a known mistake's worth.
MOST_FOR_FURTHER_MISTAKES = 15  # Taken off the worth of the gravest.
NONSENSE_THAT_WORKS = 50  # Times the share of the cases that it passes.
STEP = 5


class Substance(NamedTuple):
    """How much there is to a wrong answer."""

    works: float  # The share of the hidden cases that it passes.
    is_nonsense: bool = False
    is_slight: bool = False  # It has much less code than the reference.


class Progress(NamedTuple):
    """Compared as a tuple, so the main checks weigh most."""

    main_passed: int
    all_passed: int


def percentage(verdict: Verdict, advice: Advice, substance: Substance) -> int:
    """The share of its points that a wrong function or class earns."""
    if verdict.could_not_run:
        return 0
    if substance.is_nonsense and not advice.fix:
        return _in_steps(min(MOST_FOR_NONSENSE, NONSENSE_THAT_WORKS * substance.works))
    worths = [mistake.worth for mistake in advice.recognition.mistakes if mistake.worth is not None]
    if worths:
        return _by_stated_worths(worths, advice)
    # A missing copy can spoil every check that reads the arguments afterwards.
    lacks_only_a_copy = advice.fix and verdict.failures[0].kind is Kind.ARGUMENTS
    if is_right_on_ordinary_inputs(verdict) or lacks_only_a_copy:
        return _by_edge_rules(verdict, advice)
    return _by_method(verdict, advice, substance)


def earned(points: float, percent: int) -> float:
    """That percentage of `points`, rounded down so that wrong work never shows full marks."""
    return int(points * percent + 1e-6) / 100


def progress(verdict: Verdict) -> Progress:
    """How many checks pass. Of two runs of one answer, the greater is the better."""
    passed = [finding for finding in verdict.findings if finding.state == "passed"]
    return Progress(sum(finding.group == "main" for finding in passed), len(passed))


def is_right_on_ordinary_inputs(verdict: Verdict) -> bool:
    return all(finding.state == "passed" for finding in main_checks(verdict))


def main_checks(verdict: Verdict) -> list[Finding]:
    """The findings of the checks marked `main`. Where the author has marked none, those of all the course's checks."""
    checks = [finding for finding in verdict.findings if finding.is_course_check]
    return [finding for finding in checks if finding.group == "main"] or checks


def _by_stated_worths(worths: list[int], advice: Advice) -> int:
    """The percentage for known mistakes whose worth the course states. Two cost no more than the sum of each alone."""
    lost = sum(100 - worth for worth in worths)
    if not advice.recognition.is_complete and not advice.fix:
        lost += MORE_IS_WRONG
    gravest = min(worths)
    all_are_light = gravest >= SOME_EDGE_RULES
    floor = MANY_EDGE_RULES if all_are_light else max(gravest - MOST_FOR_FURTHER_MISTAKES, 0)
    if advice.fix:
        floor = max(floor, LEAST_WITH_AN_EDIT)
    return max(100 - lost, floor)


def _by_edge_rules(verdict: Verdict, advice: Advice) -> int:
    """The percentage for an answer that is right on ordinary inputs, by how many other rules it breaks.

    Public checks are not counted, since they repeat hidden ones.
    """
    rules = [finding for finding in verdict.findings if finding.group == "edge" or not finding.is_course_check]
    broken = sum(finding.state == "failed" for finding in rules)
    tried = sum(finding.state != "not_run" for finding in rules)
    # One mistake may trip several checks.
    is_one = advice.fix or (advice.recognition.is_complete and len(advice.recognition.mistakes) == 1)
    if is_one or (broken <= 1 and tried == len(rules)):
        return ONE_EDGE_RULE
    return SOME_EDGE_RULES if broken <= max(2, tried / 2) else MANY_EDGE_RULES


def _by_method(verdict: Verdict, advice: Advice, substance: Substance) -> int:
    """The percentage for an answer that is wrong on ordinary inputs, by how near it is to a right method."""
    if advice.relation and advice.relation.is_harmless:
        breaks_a_general_rule = any(not finding.is_course_check for finding in verdict.failures)
        return SOME_EDGE_RULES if breaks_a_general_rule else HARMLESS
    if advice.fix:
        return ONE_EDIT
    is_slip = advice.recognition.is_complete or (advice.relation and advice.relation.is_systematic)
    if substance.is_slight and not is_slip and not progress(verdict).main_passed:  # Nothing shows a method.
        return LEAST_OF_A_METHOD
    by_what_works = _in_steps(min(LEAST_OF_A_METHOD + 100 * substance.works, MOST_OF_A_METHOD))
    return max(by_what_works, KNOWN_SLIP if is_slip else 0)


def _in_steps(percent: float) -> int:
    return int(percent + 1e-6) // STEP * STEP

"""How much of an answer works, and whether it is an attempt at all."""

import ast

import numpy as np

from ..selfcheck.judge.comparing import as_numbers
from ..selfcheck.judge.judging import Judgement
from ..selfcheck.judge.wording import show
from ..selfcheck.program.readings import Reading
from ..selfcheck.program.statements import statements
from ..selfcheck.remote.calls import Call
from .points import Substance, main_checks

LEAST_SIZE, SLIGHT_SIZE = 0.4, 0.6  # Of the reference's.


def substance_of(found: Judgement, reading: Reading, reference: Reading) -> Substance:
    answer = found.verdict.answer
    size = _size(answer, reading) / max(_size(answer, reference), 1)
    return Substance(_share_that_works(found), _is_nonsense(found, size), size < SLIGHT_SIZE)


def _share_that_works(found: Judgement) -> float:
    """The share of the hidden cases that pass, each check weighing the same. Anyone can copy the public results."""
    findings = found.verdict.findings
    hidden = [finding for finding in findings if finding.group != "public"]
    counted = hidden if hidden else findings
    share_failing = {finding.check: failure.share_of_cases for finding, failure in found.failed}
    shares = [1 - share_failing.get(finding.check, 0) for finding in counted if finding.state != "not_run"]
    return sum(shares) / len(shares) if shares else 0.0


def _is_nonsense(found: Judgement, size: float) -> bool:
    """It passes no main check, and gives one result or none on their inputs, or has too little code for a method."""
    main = main_checks(found.verdict)
    if any(finding.state == "passed" for finding in main):
        return False
    failures = [failure for finding, failure in found.failed if finding in main]
    cases = [case for each in failures for case in each.cases.values() or [each]]
    calls = [case.call for case in cases if case.call]
    results = [_content(call.reply.value) for call in calls if not call.failure]
    works_at_times = any(each.share_of_cases < 1 for each in failures)
    # Only None is a missing `return`. Where some cases pass, the others must at least expect different results.
    is_one_result = len(results) > 2 and len(set(results)) == 1 and results[0] != "None"
    expected = {show(case.compared[1]) for case in cases if case.compared}
    is_constant = is_one_result and (not works_at_times or len(expected) > 2)
    never_returns = not results and not works_at_times and not any(_is_an_error(call) for call in calls)
    return is_constant or never_returns or size < LEAST_SIZE


def _is_an_error(call: Call) -> bool:
    """Whether the call raised, rather than hung. A mere slip can raise on every input."""
    return bool(call.reply.error_text) and not call.reply.is_costly


def _content(value: object) -> str:
    """A result as text, in which a run of one number, such as all zeros, is the same at any length."""
    numbers = as_numbers(value)
    if numbers is not None and len(np.unique(numbers)) <= 1:
        return show(np.unique(numbers))
    return show(value)


def _size(answer: str, reading: Reading) -> int:
    """The operations in the answer and its helpers."""
    others = reading.program.lesson.answers.keys() - {answer}
    parts = [part for step in reading.own_code(answer) for part in statements(step.statement.text)]  # A file has many.
    texts = [part.text for part in parts if others.isdisjoint(part.binds) and not part.error]
    operations = ast.Call | ast.BinOp | ast.Compare | ast.Subscript | ast.For | ast.While | ast.If | ast.comprehension
    return sum(isinstance(node, operations) for text in texts for node in ast.walk(ast.parse(text)))

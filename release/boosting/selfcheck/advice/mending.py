"""Looking for one small edit that makes a wrong answer pass every check. Counts bound it, never the clock."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from os.path import commonprefix
from typing import NamedTuple

from ..judge.judging import Failed, Judgement, judge
from ..judge.suite import Check, Suite
from ..judge.verdict import Fix, Kind
from ..program.readings import Reading
from ..program.statement import Statement, function_at
from ..remote.calls import Call
from ..remote.failure import CourseFault, Failure
from ..remote.runner import Runner
from ..remote.steps import TooManySteps, bounded
from .code import LIKELY, Edit
from .edits import edits_of

MOST_EDITS = 300
MOST_FULL_RUNS = 8
MOST_LOOPING = 40  # Edits that run into the bound on a loop.
MOST_COSTLY = 2  # Edits that take all their time, or their process.
MOST_CASES = 4  # That an edit is tried on before all the checks.
LONGEST_CODE = 10_000
FEW_STEPS, MANY_STEPS = 130, 20_000  # Of one loop in one call.


class Retry(NamedTuple):
    """A case that has failed."""

    calls: int
    still_fails: Callable[[], bool]
    first_message: bytes | None = None  # That it sends, if that is always the same.


@dataclass(frozen=True)
class Candidate:
    step: int
    statement: Statement
    edit: Edit

    @cached_property
    def text(self) -> str:
        return self.edit.applied(self.statement.text)

    def as_fix(self) -> Fix:
        """The lines that differ. A new line is shown with the one before it."""
        old, new = self.statement.text.split("\n"), self.text.split("\n")
        first = min(len(commonprefix([old, new])), len(old) - 1)  # The first line that is shown.
        added = len(new) - len(old)
        only_adds_lines = added > 0 and new[first + added :] == old[first:]
        if only_adds_lines and first > 0:
            first -= 1
        same_at_the_end = len(commonprefix([old[::-1], new[::-1]]))
        most_to_leave_out = min(len(old), len(new)) - first - 1  # Each side keeps one line.
        left_out = min(same_at_the_end, most_to_leave_out)
        was = "\n".join(old[first : len(old) - left_out])
        now = "\n".join(new[first : len(new) - left_out])
        return Fix(self.statement.line + first, was, now, function_at(self.statement, first + 1))


class Search:
    """Tries edits on one wrong answer: first on the cases that it failed, then on every check."""

    def __init__(self, found: Judgement, checks: list[Check], runner: Runner, suite: Suite) -> None:
        self.found, self.runner, self.suite = found, runner, suite
        self.answer = found.verdict.answer
        failed = {finding.check for finding in found.verdict.failures}
        self.checks = sorted(checks, key=lambda check: check.name not in failed)
        self.cases = list(self._retries(found))[:MOST_CASES]
        self.steps = FEW_STEPS

    def fix(self, rank: int) -> Fix | None:
        """Tries the edits up to that `rank`."""
        candidates = _candidates(self.answer, self.runner.reading, self.found, rank)
        if not candidates or not self.cases:
            return None
        try:
            with self.runner.trial() as calls:
                self.runner.reset()
                self._choose_the_bound(candidates[0], calls)
                return self._first_to_pass(candidates, calls)
        finally:
            self.runner.close()

    def _choose_the_bound(self, first: Candidate, calls: list[Call]) -> None:
        """Set how many steps a loop may take. Code that ends by itself after many needs room for as many."""
        has_hung = any(failure.call and failure.call.reply.is_costly for failure in self.found.failures)
        if not has_hung and self.runner.redefine(first.step, bounded(first.statement.text, FEW_STEPS)):
            self.cases[0].still_fails()
            self.steps = MANY_STEPS if any(map(_is_looping, calls)) else FEW_STEPS

    def _first_to_pass(self, candidates: list[Candidate], calls: list[Call]) -> Fix | None:
        full_runs = looping = costly = 0
        for candidate in candidates:
            calls.clear()
            text = bounded(candidate.text, self.steps)
            is_defined = self.runner.redefine(candidate.step, text, then=self.cases[0].first_message)
            if is_defined and not any(case.still_fails() for case in self.cases):
                if self._passes_all(candidate):
                    return candidate.as_fix()
                full_runs += 1
            looping += any(map(_is_looping, calls))
            costly += any(call.reply.is_costly and call.reply.stopped != "recursion" for call in calls)
            if full_runs >= MOST_FULL_RUNS or looping >= MOST_LOOPING or costly >= MOST_COSTLY:
                break
        return None

    def _passes_all(self, candidate: Candidate) -> bool:
        """Whether an edit passes every check. The case that stops it is kept, to try on the next edits."""
        self.runner.redefine(candidate.step, bounded(candidate.text, max(self.steps, 10 * FEW_STEPS)), afresh=True)
        with self.runner.channel.aside():
            found = judge(self.answer, self.checks, self.runner, self._run, hangs=1, quick=True)
        self.cases = sorted([*list(self._retries(found))[:1], *self.cases], key=lambda case: case.calls)
        return found.verdict.outcome == "passed"

    def _run(self, check: Check, runner: Runner) -> Failure | None:
        try:
            return self.suite.run(check, runner, thorough=False)
        except CourseFault as fault:
            return Failure(str(fault))

    def _retries(self, found: Judgement) -> Iterator[Retry]:
        """The cases that failed, the quickest first."""
        by_name = {check.name: check for check in self.checks}
        for finding, failure in sorted(found.failed, key=_likely_cost):
            if finding.check in by_name:
                first_message = failure.calls[0].exact_message if failure.calls else None
                yield Retry(len(failure.calls), self._retry(by_name[finding.check], failure), first_message)
            elif finding.kind is Kind.ARGUMENTS and failure.call and failure.call.answer:
                yield Retry(1, self._retry_change(failure.call))

    def _retry(self, check: Check, failure: Failure) -> Callable[[], bool]:
        def still_fails() -> bool:
            if failure.again is None:
                return bool(self._run(check, self.runner))
            self.suite.runner = self.runner
            try:
                return bool(failure.again())
            except Exception:  # The check cannot judge what the edit gives.
                return True

        return still_fails

    def _retry_change(self, call: Call) -> Callable[[], bool]:
        def still_changes() -> bool:
            reply = self.runner.call(replace(call.request, target=self.runner.handle(call.answer))).reply
            return bool(reply.changed or reply.stopped)

        return still_changes


def _candidates(answer: str, reading: Reading, found: Judgement, rank: int) -> list[Candidate]:
    """The edits up to `rank`, the likeliest first. One to the line that raised an error counts as likelier."""
    names = {name for step in reading.steps for name in step.statement.binds if name.isidentifier()}
    first_call = found.failures[0].call if found.failures else None
    raised_at = first_call.reply.where if first_call else None
    ranked = []
    for index, statement in _editable(answer, reading):
        with warnings.catch_warnings(action="ignore"):
            edits = edits_of(statement.text, names)
        for edit in edits:
            line = statement.text.encode().count(b"\n", 0, edit.start) + 1
            has_raised = (index, line) == raised_at
            own_rank = max(edit.rank - 1, LIKELY) if has_raised else edit.rank
            if own_rank <= rank:
                ranked.append(((own_rank, not has_raised), Candidate(index, statement, edit)))
    ranked.sort(key=lambda pair: pair[0])
    distinct = {(candidate.step, candidate.text): candidate for _, candidate in ranked}
    changes = [candidate for candidate in distinct.values() if candidate.text != candidate.statement.text]
    return changes[:MOST_EDITS]


def _editable(answer: str, reading: Reading) -> Iterator[tuple[int, Statement]]:
    """The statements of the answer and of its own helpers, each with its place in the reading."""
    own = reading.own_steps(answer)
    other_answers = reading.program.lesson.answers.keys() - {answer}
    for index, step in enumerate(reading.steps):
        statement = step.statement
        is_for_this_answer = step in own and other_answers.isdisjoint(statement.binds)
        if is_for_this_answer and not statement.file and len(statement.text) < LONGEST_CODE:
            yield index, statement


def _likely_cost(failed: Failed) -> tuple[int, bool, int]:
    """Sorts failing cases without a clock. An edge check may be there just to ask for a lot of work."""
    return len(failed.failure.calls), failed.finding.group == "edge", len(failed.finding.call)


def _is_looping(call: Call) -> bool:
    return call.reply.error_type == TooManySteps.__name__

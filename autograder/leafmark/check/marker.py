"""Marking one program: each function's checks, with reference answers standing in so that marks do not cascade."""

import math
from contextlib import ExitStack, closing
from functools import lru_cache
from typing import Any

from ..course.assignment import SHARES, Assignment
from ..errors import LeafmarkError
from ..run.process import Fork, Warm
from ..student.attempt import Attempt, attempt, unrunnable
from ..student.failure import CourseFault, Failure
from ..student.program import Program
from ..student.runner import Runner
from ..student.suite import Check, Suite
from ..student.verdict import Finding, Verdict
from .diagnosis import Diagnoser
from .reference import Reference, RememberingRunner
from .result import Exercise, Result


class Crash(Failure):
    """A check that passes the reference crashed on this result. Either side may be to blame."""


class Marker:
    def __init__(self, assignment: Assignment, suite: Suite, warm: Warm) -> None:
        self.assignment, self.suite, self.warm = assignment, suite, warm
        if bare := [name for name, checks in suite.checks.items() if not checks]:
            raise LeafmarkError(f"{bare[0]} has no checks. Add one to autograder/checks/{assignment.name}/.")
        self.reference = RememberingRunner(assignment, warm)
        suite.reference = Reference(self.reference)
        self.diagnoser = Diagnoser(assignment, warm, self._calls_of)
        self._fault = lru_cache(maxsize=1024)(self._try_reference)

    def mark(self, program: Program, only: list[str] | None = None, quick: bool = False) -> Result:
        """With `only`, the other functions are taken to be right. If `quick`, only pass or fail is found out."""
        lesson, self.quick = program.lesson, quick
        self.result = result = Result(lesson.name, "graded", sum(lesson.points.values()))
        with closing(Runner(program, Fork(self.warm))) as own:
            for function in only or lesson.functions:
                verdict = unrunnable(program, function) or self._best_verdict(function, own)
                points = lesson.points[function]
                # Rounded down, so that wrong work never shows full marks.
                score = (
                    points if verdict.outcome == "passed" else math.floor(points * share(verdict) * 100 + 1e-9) / 100
                )
                result.exercises[function] = Exercise(score, points, verdict, program.code_of(function))
                if verdict.outcome == "wrong":
                    own.close()  # Whatever it did to the process must not touch the next function.
        return result

    def _best_verdict(self, function: str, own: Runner) -> Verdict:
        reached = self._reached(function, own.program)
        marked = self.result.exercises
        failing = [name for name in reached if name in marked and marked[name].verdict.outcome != "passed"]
        # The likeliest to pass goes first. Own functions that pass can still fit badly, such as a list for an array.
        plans = dict.fromkeys([tuple(failing), (), tuple(reached)])
        with ExitStack() as stack:
            tried: list[tuple[Attempt, Runner]] = []
            for plan in plans:
                sources = {name: self.assignment.reference_source(name) for name in plan}
                runner = stack.enter_context(closing(Runner(own.program, Fork(self.warm), sources))) if plan else own
                if not tried or self._could_improve(tried[-1][0], runner):
                    found = attempt(function, self.suite.checks[function], runner, self._run, quick=self.quick)
                    if not tried or share(found.verdict) > share(tried[-1][0].verdict):
                        tried.append((found, runner))
                if tried[-1][0].verdict.outcome == "passed":
                    break
            best, runner = tried[-1]
            verdict = self._settle_crashes(best)
            is_unnamed = verdict.outcome == "wrong" and not verdict.mistake
            if is_unnamed and not self.quick and (mistake := self.diagnoser.diagnose(function, runner)):
                verdict.mistake, verdict.hint = mistake.mistake, mistake.hint
        if failing and runner is not own:
            names = " and ".join(failing)
            verdict.notes.append(f"It was checked with a right {names} in place of yours, so that cost no marks here.")
        return verdict

    def _reached(self, function: str, program: Program) -> list[str]:
        asked_for = {name for check in self.suite.checks[function] for name in getattr(check.item, "fixturenames", ())}
        reached = program.reaches(function)
        return [name for name in program.lesson.before(function) if name in reached or name in asked_for]

    def _could_improve(self, best: Attempt, runner: Runner) -> bool:
        """Try only what failed: most mistakes fail again at once, whatever stands in."""
        checks = {check.name: check for check in self.suite.checks[best.verdict.function]}
        runner.new_turn()
        for finding, failure in zip(best.verdict.failures, best.failures, strict=True):
            if runner.hangs or (failure.call and failure.call.reply.stopped == "asleep"):
                return False
            if finding.check not in checks or not self._run(checks[finding.check], runner, shrink=False):
                return True
        return False

    def _run(self, check: Check, runner: Runner, shrink: bool = True) -> Failure | None:
        try:
            failure = self.suite.run(check, runner, shrink and not self.quick)
        except CourseFault as fault:
            failure = Crash(f"the check could not make sense of the result ({str(fault).partition(':')[0]})")
            failure.call = runner.last
        if failure and (fault_text := self._fault(check, self.suite.seed)):
            self.result.faults[check.name] = fault_text
            return None
        return failure

    def _try_reference(self, check: Check, seed: str) -> str:
        """A check that the reference answer cannot pass is the course's fault."""
        try:
            failure = self.suite.run(check, self.reference, shrink=False)
        except CourseFault as fault:
            return f"it crashes ({fault})"
        return f"the reference answer in the cell {check.function!r} fails it ({failure})" if failure else ""

    def _settle_crashes(self, best: Attempt) -> Verdict:
        """When nothing else is wrong, the check is the likelier culprit."""
        verdict = best.verdict
        if not best.failures or not all(isinstance(failure, Crash) for failure in best.failures):
            return verdict
        self.result.faults |= {finding.check: finding.problem for finding in verdict.failures}
        if not any(finding.group == "main" and finding.state == "passed" for finding in verdict.findings):
            self.result.unsure.append(verdict.function)  # Passing it would reward nonsense.
            return verdict
        return Verdict(verdict.function, "passed", [Finding(f.check, f.rule, f.group) for f in verdict.findings])

    def _calls_of(self, function: str) -> list[Any]:
        calls: list[Any] = []
        reference = self.reference

        class Recorder:
            last = None

            def call(self, name: str, *call: Any) -> Any:
                calls.extend([call] * (name == function))
                return reference.call(name, *call)

        for check in self.suite.checks[function]:
            if not self._fault(check, self.suite.seed):
                self.suite.run(check, Recorder(), shrink=False)  # type: ignore[arg-type]
        return calls


def share(verdict: Verdict) -> float:
    """The part of its points that a function earned. A group without checks passes its share to the first with some."""
    groups = {group: [f.state == "passed" for f in verdict.findings if f.group == group] for group in SHARES}
    heir = next((groups[group] for group in ("main", "edge", "public") if groups[group]), [False])
    return sum(part * sum(groups[group] or heir) / len(groups[group] or heir) for group, part in SHARES.items())

"""Marking one program: each function's checks, with reference answers standing in so that marks do not cascade."""

from contextlib import ExitStack, closing

from ..course.assignment import Assignment
from ..errors import LeafmarkError
from ..run.fork import Fork
from ..run.process import Warm
from ..student.attempt import Attempt, attempt, unrunnable
from ..student.failure import CourseFault, Failure
from ..student.program import Program
from ..student.runner import Runner
from ..student.suite import Check, Suite
from ..student.verdict import Finding, Verdict
from .diagnosis import Diagnoser
from .points import earned, share
from .reference import Baseline
from .result import Exercise, Result


class Crash(Failure):
    """A check that passes the reference crashed on this result. Either side may be to blame."""


class Marker:
    # Of the program that is being marked.
    result: Result
    quick: bool

    def __init__(self, assignment: Assignment, suite: Suite, warm: Warm) -> None:
        self.assignment, self.suite, self.warm = assignment, suite, warm
        if bare := [name for name, checks in suite.checks.items() if not checks]:
            raise LeafmarkError(f"{bare[0]} has no checks. Add one to autograder/checks/{assignment.name}/.")
        self.baseline = Baseline(assignment, suite, warm)
        self.diagnoser = Diagnoser(assignment, warm, self.baseline.calls_of)

    def mark(self, program: Program, only: list[str] | None = None, quick: bool = False) -> Result:
        """With `only`, the other functions are taken to be right. If `quick`, only pass or fail is found out."""
        lesson = program.lesson
        self.result, self.quick = Result(lesson.name, "graded", sum(lesson.points.values())), quick
        with closing(Runner(program, Fork(self.warm))) as own:
            for function in only or lesson.functions:
                verdict = unrunnable(program, function) or self._best_verdict(function, own)
                points, code = lesson.points[function], program.code_of(function)
                self.result.exercises[function] = Exercise(earned(verdict, points), points, verdict, code)
                if verdict.outcome == "wrong":
                    own.close()  # Whatever it did to the process must not touch the next function.
        return self.result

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
        if failure and (fault_text := self.baseline.fault(check)):
            self.result.faults[check.name] = fault_text
            return None
        return failure

    def _settle_crashes(self, best: Attempt) -> Verdict:
        """When nothing else is wrong, the check is the likelier culprit."""
        verdict = best.verdict
        if not best.failures or not all(isinstance(failure, Crash) for failure in best.failures):
            return verdict
        self.result.faults |= {finding.check: finding.problem for finding in verdict.failures}
        if not any(finding.group == "main" and finding.state == "passed" for finding in verdict.findings):
            self.result.review[verdict.function] = "A check crashed on its result."
            return verdict
        return Verdict(verdict.function, "passed", [Finding(f.check, f.rule, f.group) for f in verdict.findings])

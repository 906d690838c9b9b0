"""Marking one program: each function gets the best mark of its readings, with and without stand-ins."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import dataclass
from functools import cached_property

from ..course.assignment import Assignment
from ..sandbox.fork import Fork
from ..sandbox.process import Warm
from ..selfcheck.judge.judging import Judgement, judge, unrunnable
from ..selfcheck.judge.suite import Check, Suite
from ..selfcheck.judge.verdict import Finding, Verdict
from ..selfcheck.program.dependencies import Step
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import Reading, readings, slice_of
from ..selfcheck.remote.failure import CourseFault, Disturbed, Failure
from ..selfcheck.remote.libraries import libraries_of
from ..selfcheck.remote.reply import HANGS
from ..selfcheck.remote.runner import Runner
from .diagnosis import Diagnoser
from .points import earned, share
from .reference import Baseline
from .result import Exercise, Result
from .review import Home, reason_for_review

MOST_DISTURBANCES = 3
DISTURBED = "The machine kept ending or starving the process that ran it. Grading again tries it afresh."


class Crash(Failure):
    """A check that passes the reference crashed on this result. Either side may be to blame."""


@dataclass
class Best:
    judgement: Judgement
    runner: Runner


class Scorer:
    # Of the program that is being marked.
    result: Result
    quick: bool
    home: Home
    passed_as: dict[str, list[Step] | None]  # The steps that made each marked function; None if it failed.

    def __init__(self, assignment: Assignment, suite: Suite, warm: Warm) -> None:
        self.assignment, self.suite, self.warm = assignment, suite, warm
        self.baseline = Baseline(assignment, suite, warm)
        self.diagnoser = Diagnoser(assignment, warm, self.baseline.calls_of)

    def score(
        self, program: Program, only: list[str] | None = None, quick: bool = False, home: Home | None = None
    ) -> Result:
        """With `only`, the other functions are taken to be right. If `quick`, only pass or fail is found out."""
        lesson = program.lesson
        self.result = Result(lesson.name, "graded", sum(lesson.points.values()))
        self.quick, self.home, self.passed_as = quick, home or Home(), {}
        with closing(Runner(slice_of(program), Fork(self.warm))) as shared:
            for answer in only or lesson.answers:
                verdict, reading = self._undisturbed(answer, shared)
                points, code = lesson.points[answer], program.code_of(answer, reading.steps)
                self.result.exercises[answer] = Exercise(earned(verdict, points), points, verdict, code)
                self.passed_as[answer] = reading.own_steps(answer) if verdict.outcome == "passed" else None
                if verdict.outcome == "wrong":
                    shared.close()  # Whatever it did to the process must not touch the next function.
        return self.result

    def _undisturbed(self, answer: str, shared: Runner) -> tuple[Verdict, Reading]:
        for _ in range(MOST_DISTURBANCES):
            try:
                return self._judge(answer, shared)
            except Disturbed:
                self.result.review.pop(answer, None)
                shared.close()
        self.result.review[answer], self.result.disturbed = DISTURBED, True
        finding = Finding("machine", "It could be checked.", "main", "failed", problem="the grader was interrupted")
        return Verdict(answer, "wrong", [finding]), shared.reading

    def _judge(self, answer: str, shared: Runner) -> tuple[Verdict, Reading]:
        if verdict := unrunnable(shared.program, answer):
            if verdict.outcome == "wrong":
                self._hold(answer, reason_for_review(Judgement(verdict), [shared.reading], self.home))
            return verdict, shared.reading
        checks = self._sound_checks(answer)
        ways = readings(answer, shared.reading)
        with ExitStack() as stack:
            runners = (stack.enter_context(runner) for runner in self._runners(answer, ways, shared))
            best = self._best(answer, checks, runners)
            verdict, runner = best.judgement.verdict, best.runner
            if verdict.outcome == "passed":
                self._hold(answer, self._hidden_fault(answer, checks, runner))
            else:
                self._hold(answer, _crash(best.judgement) or reason_for_review(best.judgement, ways, self.home))
                if not verdict.mistake and not self.quick and (mistake := self.diagnoser.diagnose(answer, runner)):
                    verdict.mistake, verdict.hint = mistake.mistake, mistake.hint
        if names := " and ".join(name for name in runner.stand_ins if not self._is_sound(name, runner.reading)):
            verdict.notes.append(f"It was checked with a right {names} in place of yours, so that cost no marks here.")
        return verdict, runner.reading

    def _sound_checks(self, answer: str) -> list[Check]:
        """One that the reference cannot pass says nothing, so the function's mark cannot be told."""
        sound = []
        for check in self.suite.checks[answer]:
            if fault := self.baseline.fault(check):
                self.result.faults[check.name] = fault
                self._hold(answer, f"The course's check {check.name} is at fault.")
            else:
                sound.append(check)
        return sound

    def _runners(self, answer: str, ways: list[Reading], shared: Runner) -> Iterator[AbstractContextManager[Runner]]:
        """Each way to run the function, the likeliest to pass first."""
        asked_for = {name for check in self.suite.checks[answer] for name in getattr(check.item, "fixturenames", ())}
        first, last = [], []
        for reading in ways:
            called = {*reading.reaches(answer), *asked_for}
            reached = [name for name in self.assignment.lesson.before(answer) if name in called]
            failing = [name for name in reached if not self._is_sound(name, reading)]
            first += [(reading, failing), (reading, [])] if failing else [(reading, [])]
            # The student's own functions can fit badly though they pass, such as a list where an array is needed.
            last += [(reading, reached)] if reached != failing else []
        for reading, stand_ins in first + last:
            is_shared = reading is shared.reading and not stand_ins
            yield nullcontext(shared) if is_shared else closing(self._runner(reading, stand_ins))

    def _runner(self, reading: Reading, stand_ins: list[str], compared: Sequence[str] = ()) -> Runner:
        sources = {name: self.assignment.reference_source(name) for name in stand_ins}
        return Runner(reading, Fork(self._lesson_warm if libraries_of(reading.steps) else self.warm), sources, compared)

    @cached_property
    def _lesson_warm(self) -> Warm:
        """It has the libraries that the lesson's own cells import. Few notebooks need it, and it is slow to start."""
        return Warm(self.warm.settings, self.assignment.lesson.allowed, self.assignment.lesson_libraries)

    def _best(self, answer: str, checks: list[Check], runners: Iterator[Runner]) -> Best:
        def tried(runner: Runner) -> Best:
            return Best(judge(answer, checks, runner, self._run, quick=self.quick), runner)

        best = tried(next(runners))
        while best.judgement.verdict.outcome != "passed" and (runner := next(runners, None)):
            if self._could_improve(best.judgement, checks, runner):
                best = max(best, tried(runner), key=lambda each: share(each.judgement.verdict))
        return best

    def _could_improve(self, best: Judgement, checks: list[Check], runner: Runner) -> bool:
        """Try only what failed: most mistakes fail again at once, however they are run."""
        by_name = {check.name: check for check in checks}
        has_hung = any(failure.call and failure.call.reply.stopped in HANGS for failure in best.failures)
        runner.new_turn()
        with runner.trial() if has_hung else nullcontext():
            for finding in best.verdict.failures:
                if runner.hangs:
                    return False
                if finding.check not in by_name or not self._run(by_name[finding.check], runner, shrink=False):
                    return True
        return False

    def _hidden_fault(self, answer: str, checks: list[Check], runner: Runner) -> str:
        """A function may pass only with a stand-in for one that passed too. That is safe if just their forms differ."""
        passing = [name for name in runner.stand_ins if self._is_sound(name, runner.reading)]
        if not passing:
            return ""
        with closing(self._runner(runner.reading, list(runner.stand_ins), passing)) as comparing:
            for check in checks:
                failure = self._run(check, comparing, shrink=False)
                name = comparing.last.reply.differing if comparing.last else ""
                if name in passing or failure:
                    names = name if name in passing else " and ".join(passing)
                    return (
                        f"It passes only with the reference's {names}. The student's own passes its checks, "
                        "but gives other values here, so one of the two functions has a fault."
                    )
        return ""

    def _is_sound(self, answer: str, reading: Reading) -> bool:
        """Whether the version of an earlier function that `reading` holds is one that passed."""
        return answer not in self.passed_as or self.passed_as[answer] == reading.own_steps(answer)

    def _hold(self, answer: str, reason: str) -> None:
        if reason:
            self.result.review.setdefault(answer, reason)

    def _run(self, check: Check, runner: Runner, shrink: bool = True) -> Failure | None:
        try:
            return self.suite.run(check, runner, shrink and not self.quick)
        except CourseFault as fault:
            failure = Crash(f"the check could not make sense of the result ({str(fault).partition(':')[0]})")
            failure.call = runner.last
            return failure


def _crash(found: Judgement) -> str:
    for finding, failure in zip(found.verdict.failures, found.failures, strict=True):
        if isinstance(failure, Crash):
            return f"The check {finding.check} crashed on its result."
    return ""

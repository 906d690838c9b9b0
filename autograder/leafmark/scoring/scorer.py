"""Marking one program: each function gets the best mark of its readings, with and without stand-ins."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..course.assignment import Assignment
from ..sandbox.child import cpu_alarm
from ..selfcheck.advice.advising import Advice, Adviser
from ..selfcheck.judge.judging import Judgement, judge, unrunnable
from ..selfcheck.judge.suite import Check, Suite
from ..selfcheck.judge.verdict import Finding, Kind, Verdict
from ..selfcheck.program.dependencies import Step
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import Reading, readings, slice_of
from ..selfcheck.remote.calls import hangs_in
from ..selfcheck.remote.failure import CourseFault, Disturbed, Failure
from ..selfcheck.remote.host import TimeUp
from ..selfcheck.remote.runner import Runner, fixture
from .diagnosis import Diagnoser
from .fingerprint_store import SharedFingerprints
from .forks import Forks
from .points import earned, percentage, progress
from .reference import Baseline
from .result import Exercise, Result, blank
from .review import SavedRuns, after_other_draws, on_a_borrowed_object, on_a_failed_base, reason_for_review
from .substance import substance_of
from .unseen import out_of_sight
from .watched import Watched

MOST_DISTURBANCES = 3
DISTURBED = "The machine kept ending or starving the process that ran it. Grading again tries it afresh."


class Crash(Failure):
    """A check that passes the reference crashed on this result. Either side may be to blame."""


@dataclass
class Tried:
    judgement: Judgement
    runner: Runner


class Marked(NamedTuple):
    verdict: Verdict
    reading: Reading
    percent: int = 0  # Of the points, for a wrong answer.


class Scorer:
    """Marks one program after another, with the checks and forks of one worker."""

    # Of the program that is being marked.
    result: Result
    quick: bool
    saved: SavedRuns
    passed_as: dict[str, list[Step] | None]  # The steps that made each marked function; None if it failed.

    def __init__(self, assignment: Assignment, suite: Suite, forks: Forks, shared: SharedFingerprints) -> None:
        self.assignment, self.suite, self.forks, self.fingerprints = assignment, suite, forks, shared
        self._patience_with_checks = 3 * forks.settings.turn_seconds
        self.baseline = Baseline(assignment, suite, forks)
        self.diagnoser = Diagnoser(assignment, forks, self._checks_that_hold, self.observe, public=False)

    def score(
        self, program: Program, only: list[str] | None = None, quick: bool = False, saved: SavedRuns | None = None
    ) -> Result:
        """Mark each answer, or `only` these and take the rest as right. If `quick`, find out just pass or fail."""
        lesson = program.lesson
        self.result = blank(lesson)
        self.quick = quick
        self.saved = saved or SavedRuns()
        self.passed_as = {}
        self.baseline.between_students()
        with self._runner(slice_of(program), []) as shared:
            for answer in only or lesson.answers:
                verdict, reading, percent = self._undisturbed(answer, shared)
                points, has_passed = lesson.points[answer], verdict.outcome == "passed"
                score = points if has_passed else earned(points, percent)
                self.result.exercises[answer] = Exercise(score, points, verdict, program.code_of(answer, reading.steps))
                self.passed_as[answer] = reading.own_steps(answer) if has_passed else None
                if verdict.outcome == "wrong":
                    shared.close()  # Whatever it did to the process must not touch the next function.
        return self.result

    def _undisturbed(self, answer: str, shared: Runner) -> Marked:
        """Judge an answer, and start again if the machine ends or starves its process."""
        for _ in range(MOST_DISTURBANCES):
            try:
                return self._judge(answer, shared)
            except Disturbed:
                self.result.review.pop(answer, None)
                shared.close()
        self.result.review[answer], self.result.disturbed = DISTURBED, True
        finding = Finding(Kind.MACHINE, "It could be checked.", "main", "failed", problem="the grader was interrupted")
        return Marked(Verdict(answer, "wrong", [finding]), shared.reading)

    def _judge(self, answer: str, shared: Runner) -> Marked:
        """Find the best way to run an answer, then hold it for review or work out what it earns."""
        if verdict := unrunnable(shared.program, answer):
            if verdict.outcome == "wrong":
                self._hold(answer, reason_for_review(Judgement(verdict), [shared.reading], self.saved))
            else:
                self._hold(answer, out_of_sight(answer, shared.program))
            return Marked(verdict, shared.reading)
        checks = self._sound_checks(answer)
        ways = readings(answer, shared.reading)
        with ExitStack() as stack:
            runners = (stack.enter_context(runner) for runner in self._runners(answer, ways, shared))
            tried = self._tried(answer, checks, runners)
            best = tried[-1]
            if self._is_second_guess(tried[0], best, ways):
                self._hold(answer, "It is given different values, and the one at its check cell is not right.")
                best = tried[0]
            verdict, percent = best.judgement.verdict, 0
            if verdict.outcome == "passed":
                self._hold(answer, self._hidden_fault(checks, best.runner))
            else:
                self._hold_if_in_doubt(answer, tried[0], best, ways)
                percent = 0 if self.quick else self._explained(best.judgement, checks, best.runner)
        self._tell_of_stand_ins(verdict, best.runner)
        return Marked(verdict, best.runner.reading, percent)

    def _hold_if_in_doubt(self, answer: str, first: Tried, best: Tried, ways: list[Reading]) -> None:
        """Hold a failing answer whose failure may not be its own fault."""
        reading = best.runner.reading
        self._hold(answer, _crash(best.judgement) or reason_for_review(best.judgement, ways, self.saved))
        self._hold(answer, self._on_a_failed_class(answer, reading))
        self._hold(answer, after_other_draws(answer, reading, self.assignment.reference))
        self._hold(answer, on_a_borrowed_object(first.judgement))  # Even if it does better without.

    def _tell_of_stand_ins(self, verdict: Verdict, runner: Runner) -> None:
        """Note which failing answers were replaced for this one."""
        if not runner.stand_ins or verdict.answer in self.result.review:
            return
        used = {*runner.reading.dependencies.names_for([verdict.answer]), *self._asked_for(verdict.answer)}
        replaced = [name for name in runner.stand_ins if name in used and not self._is_sound(name, runner.reading)]
        if names := " and ".join(replaced):
            verdict.notes.append(f"It was checked with a right {names} in place of yours, so that cost no marks here.")

    def _explained(self, found: Judgement, checks: list[Check], runner: Runner) -> int:
        """Put why it is wrong into the verdict, and give the percentage of the points that it earns."""
        answer, adviser = found.verdict.answer, Adviser(found, checks, runner, self.suite)
        known = self.diagnoser.known(answer, self.suite.seed, self.fingerprints)
        advice = Advice()
        with suppress(TimeUp, RecursionError), cpu_alarm(self._patience_with_checks):
            advice = Advice(adviser.recognition(known, self.diagnoser.probes.get(answer, [])), adviser.relation())
            advice = advice.with_fix(adviser.fix(advice.recognition.is_complete))
        if self.assignment.lesson.answers[answer] == "value":
            adviser.tell(advice)
            return 0
        percent = percentage(found.verdict, advice, substance_of(found, runner.reading, self.assignment.reference))
        adviser.tell(advice)
        return percent

    def _sound_checks(self, answer: str) -> list[Check]:
        """The checks that the reference passes. Any other says nothing, and holds the answer for review."""
        for check in self.suite.checks[answer]:
            if fault := self.baseline.fault(check):
                self.result.faults[check.name] = fault
                self._hold(answer, f"The course's check {check.name} is at fault.")
        return self._checks_that_hold(answer)

    def _checks_that_hold(self, answer: str) -> list[Check]:
        return [check for check in self.suite.checks[answer] if not self.baseline.fault(check)]

    def observe(self, check: Check, runner: Runner) -> Failure | None:
        """Run every case of a check, for the fingerprints of a known mistake."""
        with suppress(CourseFault), runner.foreseeing(self.baseline.foreseen(check)):
            return self.suite.run(check, runner, shrink=False)
        return None

    def _runners(self, answer: str, ways: list[Reading], shared: Runner) -> Iterator[AbstractContextManager[Runner]]:
        """Each way to run the function, the likeliest to pass first."""
        likely: list[tuple[Reading, list[str]]] = []  # Each with the answers that get a stand-in.
        unlikely = []
        for reading in ways:
            called = {*reading.reaches(answer), *self._asked_for(answer)}
            reached = [name for name in self.assignment.lesson.before(answer) if name in called]
            failing = [name for name in reached if not self._is_sound(name, reading)]
            if failing:
                likely.append((reading, failing))
            likely.append((reading, []))
            if reached != failing:  # Those that pass can still fit badly, such as a list where an array is needed.
                unlikely.append((reading, reached))
        for reading, stand_ins in likely + unlikely:
            is_shared = reading is shared.reading and not stand_ins
            yield nullcontext(shared) if is_shared else self._runner(reading, stand_ins)

    def _asked_for(self, answer: str) -> set[str]:
        """The fixtures of its checks, which may be other answers."""
        return {name for check in self.suite.checks[answer] for name in getattr(check.item, "fixturenames", ())}

    @contextmanager
    def _runner(self, reading: Reading, stand_ins: list[str], watched: Sequence[Watched] = ()) -> Iterator[Runner]:
        with closing(self.baseline.lender()) as lender:
            lent = {name: fixture(name, lambda: lender, name in self.baseline.repeatable) for name in stand_ins}
            lent |= {each.name: each.beside(lent[each.name]) for each in watched}
            with closing(Runner(reading, self.forks.fork(reading), lent, self.baseline.served)) as runner:
                yield runner

    def _tried(self, answer: str, checks: list[Check], runners: Iterator[Runner]) -> list[Tried]:
        """Each judgement that is better than those before it, until one passes."""
        tried: list[Tried] = []
        for runner in runners:
            best = tried[-1].judgement if tried else None
            if best and not self._could_improve(best, checks, runner):
                continue
            judgement = judge(answer, checks, runner, self._run, quick=self.quick)
            if best is None or progress(judgement.verdict) > progress(best.verdict):
                tried.append(Tried(judgement, runner))
            if tried[-1].judgement.verdict.outcome == "passed":
                break
        return tried

    def _could_improve(self, best: Judgement, checks: list[Check], runner: Runner) -> bool:
        """Whether `runner` passes a check that failed. Most mistakes fail again at once, however they are run."""
        by_name = {check.name: check for check in checks}
        has_hung = any(hangs_in(failure.calls) for failure in best.failures)
        runner.new_turn()
        with runner.trial() if has_hung else runner.recording() as calls:
            for finding in best.verdict.failures:
                if hangs_in(calls):
                    return False
                if finding.check not in by_name or not self._run(by_name[finding.check], runner, thorough=False):
                    return True
        return False

    def _is_second_guess(self, first: Tried, best: Tried, ways: list[Reading]) -> bool:
        """Whether a value passes only as it stands further down. Trying each choice in turn must not pay."""
        answer, failures = first.judgement.verdict.answer, first.judgement.failures
        if self.assignment.lesson.answers[answer] != "value" or not failures:
            return False
        first_version, best_version = (each.runner.reading.own_steps(answer) for each in (first, best))
        call = failures[0].call
        gave_a_value = call is not None and not call.reply.stopped  # An error is no guess.
        has_a_third_version = any(way.own_steps(answer) not in (first_version, best_version) for way in ways)
        return first_version != best_version and (gave_a_value or has_a_third_version)

    def _hidden_fault(self, checks: list[Check], runner: Runner) -> str:
        """Why to hold an answer that needs a stand-in for one that passed too; nothing if just their forms differ."""
        kinds = self.assignment.lesson.answers
        passing = [name for name in runner.stand_ins if self._is_sound(name, runner.reading) and kinds[name] != "value"]
        if not passing:
            return ""
        failing = [name for name in runner.stand_ins if name not in passing]
        with self._runner(runner.reading, failing) as own:
            watched = [Watched(name, own) for name in passing]
            with self._runner(runner.reading, list(runner.stand_ins), watched) as comparing:
                for check in checks:
                    self._run(check, comparing, thorough=False)
                    if differing := " and ".join(each.name for each in watched if each.differs):
                        return (
                            f"It passes only with the reference's {differing}. The student's own passes its checks, "
                            "but gives other values here, so one of the two has a fault."
                        )
        return ""

    def _on_a_failed_class(self, answer: str, reading: Reading) -> str:
        """Why to hold a class whose base class fails: no stand-in can be a base class."""
        kinds = self.assignment.lesson.answers
        if kinds[answer] != "class":
            return ""
        bases = {name for step in reading.program.definitions(answer) for name in step.statement.evaluates}
        for name in self.assignment.lesson.before(answer):
            if name in bases and kinds[name] == "class" and not self._is_sound(name, reading):
                return on_a_failed_base(name)
        return ""

    def _is_sound(self, answer: str, reading: Reading) -> bool:
        """Whether the version of an earlier function that `reading` holds is one that passed."""
        return answer not in self.passed_as or self.passed_as[answer] == reading.own_steps(answer)

    def _hold(self, answer: str, reason: str) -> None:
        if reason:
            self.result.review.setdefault(answer, reason)

    def _run(self, check: Check, runner: Runner, thorough: bool = True) -> Failure | None:
        """Run a check. If not `thorough`, it is expected to fail, and stops at the first case that does."""
        foreseen = self.baseline.foreseen(check) if thorough else []
        try:
            # The check's own code works on what the student's code gives it, and must not run for ever on that.
            with runner.recording() as calls, runner.foreseeing(foreseen), cpu_alarm(self._patience_with_checks):
                return self.suite.run(check, runner, thorough and not self.quick)
        except CourseFault as fault:
            failure = Crash(f"the check could not make sense of the result ({str(fault).partition(':')[0]})")
            failure.calls = calls
            return failure


def _crash(found: Judgement) -> str:
    for finding, failure in found.failed:
        if isinstance(failure, Crash):
            return f"The check {finding.check} crashed on its result."
    return ""

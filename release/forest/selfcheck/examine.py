"""The self-check's judgement: the public checks, run on the student's program in this process."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .advice.advising import FINGERPRINTS, Advice, Adviser, Known
from .advice.behaviour import PROBES_FILE, read_probes
from .clashes import FORMS, Form
from .foresight import warnings_for
from .judge.judging import Judgement, judge, unrunnable
from .judge.suite import Check, Suite, with_checks
from .judge.verdict import Kind, Verdict
from .program.lesson import PUBLIC_CHECKS, home
from .program.program import Program
from .program.readings import Reading, readings, slice_of
from .remote.failure import CourseFault, Failure
from .remote.handles import Request
from .remote.libraries import libraries_of, load_libraries
from .remote.local import KernelChannel, LocalChannel
from .remote.runner import Runner
from .stop import Stop

# A running kernel has what the grader lacks, so passing there says nothing against these.
ONLY_AT_HOME = {"Uses a forbidden library", "Uses a module that is not there", "Uses one of the lesson's variables"}


class Examined(NamedTuple):
    judgements: dict[str, Judgement]  # By answer.
    clashing: set[str]  # The answers that pass, but not together with the student's earlier ones.


def examine_answers(
    program: Program, answers: Sequence[str], kernel: dict[str, Any] | None = None, hints: bool = True
) -> Examined:
    """Load the public checks and run them on `answers`. Raises Stop if either cannot be found."""
    if unknown := [name for name in answers if name not in program.lesson.answers]:
        raise Stop(f"There is no check for {unknown[0]!r}. Give one of {list(program.lesson.answers)}. {home.advice}")

    def work(suite: Suite) -> Examined:
        examiner = Examiner(suite, program, kernel)
        judgement_of = examiner.with_hint if hints else examiner.examine
        return Examined({answer: judgement_of(answer) for answer in answers}, examiner.clashing)

    try:
        return with_checks(program.lesson, [home.folder / PUBLIC_CHECKS], work, "--noconftest")
    except CourseFault as fault:
        raise Stop(str(fault)) from None


class Examiner:
    """Judges the answers of one program, each at most once."""

    def __init__(self, suite: Suite, program: Program, kernel: dict[str, Any] | None = None) -> None:
        """`kernel` holds the names of the running kernel whose history `program` is."""
        self.suite, self.program, self.kernel = suite, program, kernel
        self.slice = slice_of(program)
        self.channel = LocalChannel(suite.lesson)
        self.done: dict[str, Judgement] = {}
        self.clashing: set[str] = set()  # Right, but not together with the student's earlier answers.
        self._results: dict[str, list[Any]] = {}  # Some of what each answer has returned.

    def examine(self, answer: str) -> Judgement:
        if answer not in self.done:
            self.done[answer] = self._examine(answer)
        return self.done[answer]

    def with_hint(self, answer: str) -> Judgement:
        """The judgement, with a wrong answer's question or the line to look at. Never with the edit itself."""
        found = self.examine(answer)
        if found.verdict.outcome != "wrong" or not found.failures or self.suite.lesson.answers[answer] == "value":
            return found
        self.channel.close()
        adviser = Adviser(found, self.suite.checks[answer], Runner(self._readings(answer)[0], self.channel), self.suite)
        recognition = adviser.recognition(_known(answer), read_probes(home.folder / PROBES_FILE).get(answer, []))
        fix = None if len(recognition.mistakes) == 1 else adviser.fix(is_explained=False)
        adviser.tell(Advice(recognition, adviser.relation()).with_fix(fix))
        found.verdict.fix = None
        if fix:
            found.verdict.notes.insert(0, f"Look at {fix.place}.")
        return found

    def _readings(self, answer: str) -> list[Reading]:
        return [self.slice] if self.kernel else readings(answer, self.slice)

    def _examine(self, answer: str) -> Judgement:
        if verdict := unrunnable(self.program, answer):
            return Judgement(verdict)
        found = self._best_judgement(answer)
        if found.verdict.outcome != "wrong":
            return found
        failing = [name for name in self.slice.reaches(answer) if self.examine(name).verdict.outcome != "passed"]
        if failing:
            _mark_as_waiting(found.verdict, failing)
        elif fitted := self._with_other_forms(answer):
            self.clashing.add(answer)
            return fitted
        return found

    def _with_other_forms(self, answer: str) -> Judgement | None:
        """A judgement that passes, if all that it takes is another form of what earlier functions return."""
        lesson = self.suite.lesson
        functions = [name for name in self.slice.reaches(answer) if lesson.answers[name] == "function"]
        for form in FORMS:
            for chosen in self._choices(form, functions):
                own = Runner(self.slice, LocalChannel(lesson))
                self.channel.close()
                runner = Runner(self.slice, self.channel, {name: form.around(own.handle(name)) for name in chosen})
                found = self._judgement(answer, runner, quick=True)
                if found.verdict.outcome == "passed":
                    found.verdict.notes.insert(0, form.explained(answer, chosen))
                    return found
        return None

    def _choices(self, form: Form, functions: list[str]) -> list[list[str]]:
        """Which of `functions` to try in another form: each whose results it changes, and then all of those."""
        names = [name for name in functions if any(form.applied(x) is not x for x in self._results.get(name, []))]
        alone = [[name] for name in names]
        return [*alone, names] if len(names) > 1 else alone

    def _best_judgement(self, answer: str) -> Judgement:
        """Of the ways to run the answer, the judgement on the first that passes, or else on the first of all."""
        runners = self._runners(answer)
        first = self._judgement(answer, next(runners))
        if first.verdict.outcome == "passed" or (self.kernel and first.verdict.mistake in ONLY_AT_HOME):
            return first
        others = (self._judgement(answer, runner, quick=True) for runner in runners)
        return next((found for found in others if found.verdict.outcome == "passed"), first)

    def _runners(self, answer: str) -> Iterator[Runner]:
        for reading in self._readings(answer):
            load_libraries([*self.suite.lesson.allowed, *libraries_of(reading.steps)])
            self.channel.close()
            yield Runner(reading, self.channel)
        if self.kernel and len(readings(answer, self.slice)) > 1:  # Running the history again would only imitate it.
            yield Runner(Reading(self.program, []), KernelChannel(self.suite.lesson, self.kernel))

    def _judgement(self, answer: str, runner: Runner, quick: bool = False) -> Judgement:
        self.suite.tips.clear()
        checks = self.suite.checks[answer]
        result = judge(answer, checks, runner, self._run, hangs=1, quick=quick) if checks else _is_there(answer, runner)
        own = self.slice.own_code(answer)
        result.verdict.notes += [*dict.fromkeys(self.suite.tips), *warnings_for(own, self.channel.deprecations)]
        return result

    def _run(self, check: Check, runner: Runner) -> Failure | None:
        try:
            with runner.recording() as calls:
                failure = self.suite.run(check, runner)
        except CourseFault as fault:
            failure = Failure(f"the check could not make sense of the result ({fault})")
            failure.calls = calls
        results = [call.reply.value for call in calls if call.answer == check.answer]
        self._results.setdefault(check.answer, []).extend(results[:1])
        return failure


def _mark_as_waiting(verdict: Verdict, failing: list[str]) -> None:
    """Say that the answer cannot be judged before the earlier ones in `failing` pass."""
    names = " and ".join(failing)
    verdict.outcome, verdict.mistake, verdict.hint = "waiting", "", ""
    verdict.notes = [
        f"It calls {names}, which must pass first. This costs no marks: "
        f"the grader also tries {verdict.answer} with a right {names} in place of yours."
    ]


def _known(answer: str) -> Known:
    """The released fingerprints of an answer's known mistakes. A source folder has none: the build makes them."""
    path = home.folder / "selfcheck" / FINGERPRINTS
    known = json.loads(path.read_bytes())["answers"] if path.exists() else {}
    return Known.from_dict(known[answer]) if answer in known else Known()


def _is_there(answer: str, runner: Runner) -> Judgement:
    """Judge an answer without public checks: its cell runs, and it needs no library that the grader lacks."""

    def read(check: Check, runner: Runner) -> Failure | None:
        call = runner.call(Request("read", runner.handle(answer)))
        if call.reply.reached:
            return Failure("")  # `judge` words this.
        return call.failure if isinstance(call.failure, Failure) else None

    no_item: Any = None
    return judge(answer, [Check(answer, Kind.DEFINED, "Its cell runs.", "public", no_item)], runner, read)

"""The self-check's judgement: the public checks, run on the student's program in this process."""

from .attempt import Attempt, attempt, unrunnable
from .failure import CourseFault, Failure
from .local import LocalChannel
from .program import Program
from .runner import Runner
from .suite import Check, Suite


class Examiner:
    def __init__(self, suite: Suite, program: Program) -> None:
        self.suite, self.program = suite, program
        self.channel = LocalChannel(suite.lesson.allowed)
        self.done: dict[str, Attempt] = {}

    def examine(self, function: str) -> Attempt:
        if function not in self.done:
            self.done[function] = self._examine(function)
        return self.done[function]

    def _examine(self, function: str) -> Attempt:
        if verdict := unrunnable(self.program, function):
            return Attempt(verdict)
        self.suite.tips.clear()
        runner = Runner(self.program, self.channel)
        result = attempt(function, self.suite.checks[function], runner, self._run, hangs=1)
        verdict = result.verdict
        verdict.notes += dict.fromkeys(self.suite.tips)
        if verdict.outcome == "wrong":
            failing = [
                name for name in self.program.reaches(function) if self.examine(name).verdict.outcome != "passed"
            ]
            if failing:
                names = " and ".join(failing)
                verdict.outcome, verdict.mistake, verdict.hint = "waiting", "", ""
                verdict.notes = [
                    f"It calls {names}, which must pass first. This costs no marks: "
                    f"the grader also tries {function} with a right {names} in place of yours."
                ]
        return result

    def _run(self, check: Check, runner: Runner) -> Failure | None:
        try:
            return self.suite.run(check, runner)
        except CourseFault as fault:
            failure = Failure(f"the check could not make sense of the result ({fault})")
            failure.call = runner.last
            return failure

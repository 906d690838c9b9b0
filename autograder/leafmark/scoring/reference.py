"""The reference answers, for checks to compare with. They run in a fork too, so the grader itself stays light."""

from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..course.assignment import Assignment
from ..sandbox.fork import Fork
from ..sandbox.process import Warm
from ..selfcheck.judge.suite import Check, Suite
from ..selfcheck.program.readings import slice_of
from ..selfcheck.remote.failure import CourseFault, Failure
from ..selfcheck.remote.reply import Reply
from ..selfcheck.remote.runner import Function, Runner

CALLS_A_FORK = 1000  # Far within the CPU time that a fork may use in its whole life.


class RememberingRunner(Runner):
    """Every student gets the same inputs, so the reference answers each of them once."""

    def __init__(self, assignment: Assignment, warm: Warm) -> None:
        super().__init__(slice_of(assignment.program()), Fork(warm))
        self._remembered = lru_cache(maxsize=4096)(self._fresh)

    def send(self, message: bytes, afresh: bool = False) -> Reply:
        reply = self._remembered(message)
        return replace(reply, value=deepcopy(reply.value))  # A check may change what it gets.

    def _fresh(self, message: bytes) -> Reply:
        if self._remembered.cache_info().misses % CALLS_A_FORK == 0:
            self.close()
        self.new_turn()
        return super().send(message)


class Reference:
    """The `reference` fixture: `reference.gini(y)`."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def __getattr__(self, name: str) -> Function:
        if name not in self._runner.program.lesson.answers:
            raise AttributeError(f"the notebook has no reference answer called {name}")
        return Function(name, self._call)

    def _call(self, name: str, *call: Any) -> Any:
        try:
            return self._runner.call(name, *call)
        except Failure as failure:
            raise CourseFault(f"the reference answer for {name} {failure}") from None


class Baseline:
    """How the checks behave on the reference answers. It also gives `suite` its `reference` fixture."""

    def __init__(self, assignment: Assignment, suite: Suite, warm: Warm) -> None:
        self.suite, self.runner = suite, RememberingRunner(assignment, warm)
        suite.reference = Reference(self.runner)
        self._fault = lru_cache(maxsize=1024)(self._try)

    def fault(self, check: Check) -> str:
        """Why the reference answer cannot pass the check, which makes it the course's fault; or nothing."""
        return self._fault(check, self.suite.seed)

    def calls_of(self, answer: str) -> list[Any]:
        """The (args, kwargs, reader) of each call that the function's checks make to it."""
        calls, runner = [], self.runner

        class Recorder:
            last = reaching = None

            def call(self, name: str, *call: Any) -> Any:
                if name == answer:
                    calls.append(call)
                return runner.call(name, *call)

        for check in self.suite.checks[answer]:
            if not self.fault(check):
                self.suite.run(check, Recorder(), shrink=False)  # type: ignore[arg-type]
        return calls

    def _try(self, check: Check, seed: str) -> str:
        try:
            failure = self.suite.run(check, self.runner, shrink=False)
        except CourseFault as fault:
            return f"it cannot judge the reference answer: {fault}"
        if self.runner.last is None and not failure:
            return "it never calls an answer"
        return f"the reference answer in the cell {check.answer!r} fails it ({failure})" if failure else ""

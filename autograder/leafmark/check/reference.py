"""The reference answers, for checks to compare with. They run in a fork too, so the grader itself stays light."""

from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..course.assignment import Assignment
from ..run.process import Fork, Warm
from ..student.failure import CourseFault, Failure
from ..student.reply import Reply
from ..student.runner import Function, Runner

CALLS_A_FORK = 1000  # Far within the CPU time that a fork may use in its whole life.


class RememberingRunner(Runner):
    """Every student gets the same inputs, so the reference answers each of them once."""

    def __init__(self, assignment: Assignment, warm: Warm) -> None:
        super().__init__(assignment.program(), Fork(warm))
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
        if name not in self._runner.program.lesson.functions:
            raise AttributeError(f"the notebook has no reference answer called {name}")
        return Function(name, self._call)

    def _call(self, name: str, *call: Any) -> Any:
        try:
            return self._runner.call(name, *call)
        except Failure as failure:
            raise CourseFault(f"the reference answer for {name} {failure}") from None

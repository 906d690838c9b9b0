"""The reference answers, to compare with and to stand in. Their forks are out of the student's reach."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from ..course.assignment import Assignment
from ..selfcheck.judge.suite import Check, Suite
from ..selfcheck.remote.calls import Call
from ..selfcheck.remote.copies import BY_CHANCE
from ..selfcheck.remote.failure import CourseFault, Failure
from ..selfcheck.remote.plain import MB
from ..selfcheck.remote.reply import Reply
from ..selfcheck.remote.runner import ReferenceFailure, Runner, fixture
from .forks import Forks

MOST_REMEMBERED = 40 * MB
DOCSTRING_OR_COMMENT = re.compile(r'(?s:""".*?""")|#.*')
CALLS_A_FORK = 1000  # Far within the CPU time that a fork may use in its whole life.


class Memory(dict[bytes, bytes]):
    """The reference's replies, by request. Every student gets the same inputs, so it works most of them out once."""

    size = 0

    def add(self, message: bytes, reply: bytes) -> None:
        self.size += len(message) + len(reply)
        if self.size > MOST_REMEMBERED:
            self.clear()
            self.size = 0
        self[message] = reply


class ReferenceRunner(Runner):
    """Calls the reference answers, and takes a reply from memory where it can."""

    is_trusted = True

    def __init__(self, assignment: Assignment, forks: Forks, memory: Memory, remembers: Callable[[str], bool]) -> None:
        """`remembers(answer)` says whether its replies may come from `memory`."""
        super().__init__(assignment.reference, forks.fork(assignment.reference))
        self.memory, self.remembers = memory, remembers
        self.calls_made = 0

    def _reply_to(self, call: Call, message: bytes, read: Callable[[bytes], Reply]) -> Reply:
        is_remembered = message == call.message and self.remembers(call.answer)
        if is_remembered and (known := self.memory.get(message)):
            return read(known)

        def read_and_remember(text: bytes) -> Reply:
            reply = read(text)
            if is_remembered and reply.is_plain and not reply.has_news and not reply.is_costly:
                self.memory.add(message, text)
            return reply

        self.calls_made += 1
        return super()._reply_to(call, message, read_and_remember)


class Lender(ReferenceRunner):
    """Lends the reference answers to a check, or as stand-ins. A failure of theirs is never the student's."""

    def _error_of(self, call: Call) -> Exception | None:
        if isinstance(call.failure, Failure) and not isinstance(call.failure, AttributeError | StopIteration):
            return ReferenceFailure(f"the reference answer {call.request.target!r} {call.failure}", call.reply)
        return call.failure


class Reference:
    """The `reference` fixture: `reference.gini(y)`."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def __getattr__(self, name: str) -> Any:
        if name not in self._runner.lesson.answers:
            raise AttributeError(f"the notebook has no reference answer called {name}")
        self._runner.new_turn()
        return fixture(name, lambda: self._runner)


class Baseline:
    """How the checks behave on the reference answers. It also gives `suite` its `reference` fixture."""

    def __init__(self, assignment: Assignment, suite: Suite, forks: Forks) -> None:
        self.assignment, self.suite, self.forks, self.memory = assignment, suite, forks, Memory()
        self.tested = ReferenceRunner(assignment, forks, self.memory, lambda _: True)
        self.compared = Lender(assignment, forks, self.memory, lambda _: True)
        suite.reference = Reference(self.compared)
        self._fault = lru_cache(maxsize=1024)(self._try)
        self.is_repeatable = cache(self._is_repeatable)

    def between_students(self) -> None:
        """Replace each fork that has served long. That is safe only now, when no handle is in use."""
        for runner in (self.tested, self.compared):
            if runner.calls_made > CALLS_A_FORK:
                runner.close()
                runner.calls_made = 0

    def lender(self) -> Lender:
        """A runner for stand-ins. It has a fork of its own, so no student's calls can touch another's."""
        return Lender(self.assignment, self.forks, self.memory, self.is_repeatable)

    def fault(self, check: Check) -> str:
        """Why the reference answer cannot pass the check, which makes it the course's fault; or nothing."""
        return self._fault(check, self.suite.seed)

    def _is_repeatable(self, answer: str) -> bool:
        """Whether a reference answer always gives the same result: it draws no random numbers, and keeps no state."""
        code = DOCSTRING_OR_COMMENT.sub("", self.assignment.reference_source(answer))
        words = re.findall(r"\w+", code)
        return BY_CHANCE.isdisjoint(words) and "global" not in words

    def _try(self, check: Check, seed: str) -> str:
        """Run a check on the reference answers. `seed` is the suite's, and is here for the cache to go by."""
        self.tested.new_turn()
        try:
            with self.tested.recording() as calls:
                failure = self.suite.run(check, self.tested, thorough=False)
        except CourseFault as fault:
            return f"it cannot judge the reference answer: {fault}"
        if failure:
            return f"the reference answer in the cell {check.answer!r} fails it ({failure})"
        return "" if calls else "it never calls an answer"

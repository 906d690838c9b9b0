"""The reference answers, to compare with and to stand in. Their forks are out of the student's reach."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from ..course.assignment import Assignment
from ..selfcheck.judge.suite import Check, Suite
from ..selfcheck.remote.calls import Call
from ..selfcheck.remote.failure import CourseFault, Failure
from ..selfcheck.remote.remembering import Remembered
from ..selfcheck.remote.reply import Reply
from ..selfcheck.remote.runner import Runner, fixture
from ..selfcheck.remote.serving import ReferenceFailure
from .foreseeing import foreseen_in, keeps_time, variables_beside
from .forks import Forks
from .repeatable import repeatable_answers

CALLS_A_FORK = 1000  # Far within the CPU time that a fork may use in its whole life.


class ReferenceRunner(Runner):
    """Calls the reference answers, in a fork of its own."""

    def __init__(self, assignment: Assignment, forks: Forks) -> None:
        super().__init__(assignment.reference, forks.fork(assignment.reference))
        self.calls_made = 0

    def between_students(self) -> None:
        """Replace a fork that has served long. That is safe only now, when no handle is in use."""
        if self.calls_made > CALLS_A_FORK:
            self.close()

    def close(self) -> None:
        super().close()
        self.calls_made = 0

    def _reply_to(self, call: Call, message: bytes, read: Callable[[bytes], Reply]) -> Reply:
        self.calls_made += 1
        return super()._reply_to(call, message, read)


class Lender(ReferenceRunner):
    """Lends the reference answers to other code. A failure of theirs is never the student's."""

    is_trusted = True

    def _error_of(self, call: Call) -> Exception | None:
        if isinstance(call.failure, Failure) and not isinstance(call.failure, AttributeError | StopIteration):
            return ReferenceFailure(f"the reference answer {call.request.target!r} {call.failure}", call.reply)
        return call.failure


class LenderToChecks(Lender):
    """Every student gets the same inputs, so it works most of its replies out once."""

    def __init__(self, assignment: Assignment, forks: Forks) -> None:
        super().__init__(assignment, forks)
        self.remembered = Remembered()

    def _reply_to(self, call: Call, message: bytes, read: Callable[[bytes], Reply]) -> Reply:
        stands_alone = message == call.message
        if stands_alone and (known := self.remembered.get(message)):
            return read(known)

        def read_and_remember(text: bytes) -> Reply:
            reply = read(text)
            if stands_alone and reply.is_plain and not reply.has_news and not reply.is_costly:
                self.remembered.add(message, text)
            return reply

        return super()._reply_to(call, message, read_and_remember)


class Reference:
    """The `reference` fixture: `reference.gini(y)`."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    def __getattr__(self, name: str) -> Any:
        if name not in self._runner.lesson.answers:
            raise AttributeError(f"the notebook has no reference answer called {name}")
        self._runner.new_turn()
        return fixture(name, lambda: self._runner)


class Rehearsal(NamedTuple):
    """What one run of a check on the reference answers has shown."""

    fault: str
    foreseen: list[bytes]


class Baseline:
    """How the checks behave on the reference answers. It also gives `suite` its `reference` fixture."""

    def __init__(self, assignment: Assignment, suite: Suite, forks: Forks) -> None:
        self.assignment, self.suite, self.forks = assignment, suite, forks
        self.tested = ReferenceRunner(assignment, forks)
        self.compared = LenderToChecks(assignment, forks)
        self.served = Remembered()  # The replies of the stand-ins that are repeatable.
        self.repeatable = repeatable_answers(assignment)
        suite.reference, suite.right = Reference(self.compared), self.tested
        self._tried = lru_cache(maxsize=1024)(self._try)
        self._keeps_time = keeps_time(assignment)

    def between_students(self) -> None:
        for runner in (self.tested, self.compared):
            runner.between_students()

    def lender(self) -> Lender:
        """A runner for stand-ins. It has a fork of its own, so no student's calls can touch another's."""
        return Lender(self.assignment, self.forks)

    def fault(self, check: Check) -> str:
        """Why the reference answer cannot pass the check, which makes it the course's fault; or nothing."""
        return self._tried(check, self.suite.seed).fault

    def foreseen(self, check: Check) -> list[bytes]:
        """The requests that a check will make of any answer, if it tries all its cases."""
        return self._tried(check, self.suite.seed).foreseen

    def _try(self, check: Check, seed: str) -> Rehearsal:
        """Run a check on the reference answers. `seed` is the suite's, and is here for the cache to go by."""
        self.tested.new_turn()
        variables = variables_beside(check)
        try:
            with self.tested.recording() as calls:
                failure = self.suite.run(check, self.tested, thorough=False)
        except CourseFault as fault:
            return Rehearsal(f"it cannot judge the reference answer: {fault}", [])
        if failure:
            return Rehearsal(f"the reference answer in the cell {check.answer!r} fails it ({failure})", [])
        if not calls:
            return Rehearsal("it never calls an answer", [])
        keeps_nothing = self.suite.is_self_contained(check) and variables_beside(check) == variables
        is_foreseeable = keeps_nothing and not self._keeps_time
        return Rehearsal("", foreseen_in(calls) if is_foreseeable else [])

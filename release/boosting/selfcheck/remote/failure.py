"""How a check fails."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from .boundary import error_class

if TYPE_CHECKING:
    from .calls import Call


class Failure(AssertionError):
    """The code under test broke a rule. The text says how; `hint` may add one question."""

    def __init__(self, problem: str, hint: str = "", mistake: str = "", line: str = "") -> None:
        super().__init__(problem)
        self.hint, self.mistake, self.line = hint, mistake, line
        self.calls: list[Call] = []  # Those that led to it.
        self.compared: tuple[object, object] | None = None  # What `expect` got, and what it expected.
        # Under `for_each`:
        self.cases: dict[int, Failure] = {}  # The failure on each case that fails, by its place.
        self.share_of_cases = 1.0  # That fail.
        self.again: Callable[[], Failure | None] | None = None  # Tries this case once more.

    @property
    def call(self) -> "Call | None":
        return self.calls[-1] if self.calls else None

    def __str__(self) -> str:
        return str(self.args[0])


@cache
def raised(name: str) -> type[Failure]:
    """A Failure that `pytest.raises`, `hasattr` and a `for` loop take for the error that the answer raised."""
    kind = error_class(name)
    if issubclass(Failure, kind) or issubclass(kind, OSError | SyntaxError):
        return Failure
    return type(kind.__name__, (Failure, kind), {"stands_for": kind})


def missing_return() -> Failure:
    return Failure("returned None", "Does every path through it end in a `return`?", "Missing return")


class CourseFault(Exception):
    """The course's own code failed. No student is to blame."""


class Disturbed(BaseException):
    """The machine ended or starved a process. It passes through any check, and what was found meanwhile is void."""

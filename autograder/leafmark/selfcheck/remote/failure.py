"""How a check fails."""

from dataclasses import dataclass
from typing import Any

from .reply import Reply


@dataclass
class Call:
    answer: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    request: bytes
    reply: Reply


class Failure(AssertionError):
    """The code under test broke a rule. The text says how; `hint` may add one question."""

    def __init__(self, problem: str, hint: str = "", mistake: str = "", line: str = "") -> None:
        super().__init__(problem)
        self.hint, self.mistake, self.line = hint, mistake, line
        self.call: Call | None = None


def as_failure(error: BaseException, call: Call | None) -> Failure:
    failure = error if isinstance(error, Failure) else Failure(str(error) or "the result breaks this rule")
    failure.call = failure.call or call
    return failure


class CourseFault(Exception):
    """The course's own code failed. No student is to blame."""


class Disturbed(BaseException):
    """The machine ended or starved a process. It passes through any check, and what was found meanwhile is void."""

"""The record of one request to the code under test."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .handles import Request, address_of
from .reply import HANGS, Reply


@dataclass
class Call:
    request: Request  # With its arguments as they were before the call.
    reply: Reply
    message: bytes | None = None  # The request as it was sent, if that is all that the result can depend on.
    failure: Exception | None = None  # What the caller gets in place of a result.
    afterwards: list[Any] | None = None  # The arguments as it left them, if it may change them.
    borrows: bool = False  # An object, rather than a plain value, crossed between it and a stand-in.
    opens_a_case: bool = False  # It is the first call of a case under `for_each`, and that case has passed.

    @property
    def exact_message(self) -> bytes | None:
        """The very bytes that were sent, if the same call would send them again."""
        return None if self.request.has_state else self.message

    @property
    def answer(self) -> str:
        """The name of the answer that it is about; empty if it is about something that an answer returned."""
        key = address_of(self.request.target).key
        return key if isinstance(key, str) else ""


def hangs_in(calls: Iterable[Call]) -> int:
    return sum(HANGS.get(call.reply.stopped, 0) for call in calls)

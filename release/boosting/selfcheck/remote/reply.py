"""A host's reply, checked field by field: the student's code could have written any of it."""

import json
from dataclasses import dataclass, field
from typing import Any

from .boundary import GARBLED, End
from .handles import Request
from .plain import TooBig

# Each way in which a call can end without a result.
STOPS = {
    "raised": "raised an error",
    "time": "was still running when its time was up",
    "printing": "kept printing until it was stopped",
    "asleep": "was stopped because it only slept or waited",
    "total": "used up all the time that its checks are allowed",
    "loading": "could not be called, because the notebook's own statements take too long to run",
    "recursion": "called itself until Python stopped it (RecursionError)",
    "memory": "asked for more memory than is allowed",
    "disk": "wrote more to disk than is allowed",
    "size": "returned something too large or too deeply nested to check, or something that contains itself",
    "exit": "tried to end the program (sys.exit)",
    "died": "ended or crashed the Python process",
    "garbled": "wrote into the grader's connection instead of returning a result",
    "undefined": "is not there, because its cell does not define it",
}
# How many hangs each of these counts as.
HANGS = {"time": 1, "printing": 1, "asleep": 1, "total": 2, "loading": 2}
MOST_PRINTED, MOST_PRINTED_LINES = 1000, 15  # That are kept of one call's output.


class Lost(Exception):
    """The host is gone, or must go. The argument is a key of STOPS."""


@dataclass
class Reply:
    value: Any = None
    is_plain: bool = True  # The value holds no handle.
    has_news: bool = False  # Of twins.
    changed: list[int] = field(default_factory=list)  # The arguments that the call changed.
    reached: str = ""  # A library that the call asked for a value.
    guessed: bool = False  # It asked a library for a yes or a no, and was given a guess.
    stopped: str = ""  # A key of STOPS.
    error_type: str = ""
    error_base: str = ""  # The nearest built-in kind of error.
    error_text: str = ""
    needs_processes: bool = False  # The error came from an attempt to work in parallel.
    overwrote: bool = False  # The call changed what the call before it had returned.
    is_lost: bool = False  # The host is gone.
    where: tuple[int, int] | None = None  # A step of the reading, and a line within it.
    printed: str = ""  # The start of it.

    @property
    def is_costly(self) -> bool:
        """It took all its time, or its process."""
        return self.stopped not in ("", "raised", "undefined")


def read_reply(message: bytes, end: End, request: Request | None = None) -> Reply:
    """Decode a reply. One that makes no sense counts as stopped, so this never raises."""
    try:
        data = json.loads(message.decode())
        value, is_plain = end.unpack(data, request)
        if len(data) == 1 and "value" in data:  # Nearly always.
            return Reply(value, is_plain)
        given = request.given if request else []
        reply = Reply(
            value,
            is_plain,
            has_news="news" in data,
            changed=[index for index in range(len(given)) if index in data.get("changed", [])],
            reached=_text(data, "reached"),
            stopped=_text(data, "stopped"),
            error_type=_text(data, "type"),
            error_base=_text(data, "base"),
            error_text=_text(data, "text"),
        )
    except (TooBig, MemoryError):
        return Reply(stopped="size")
    except (*GARBLED, AssertionError):  # pandas asserts.
        return Reply(stopped="garbled")
    reply.needs_processes = data.get("parallel") is True
    reply.guessed = "guessed" in data
    reply.overwrote = data.get("overwrote") is True
    if isinstance(printed := data.get("printed"), str):
        reply.printed = _start_of(printed)
    match data.get("where"):
        case [int(step), int(line)]:
            reply.where = step, line
    return reply if not reply.stopped or reply.stopped in STOPS else Reply(stopped="garbled")


def _text(data: dict[str, Any], key: str) -> str:
    return _printable(str.strip(data.get(key, ""))[:300])


def _start_of(printed: str) -> str:
    lines = printed[:MOST_PRINTED].rstrip().splitlines()
    is_cut = len(printed) > MOST_PRINTED or len(lines) > MOST_PRINTED_LINES
    return "\n".join([*map(_printable, lines[:MOST_PRINTED_LINES]), *["… and more"] * is_cut])


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)

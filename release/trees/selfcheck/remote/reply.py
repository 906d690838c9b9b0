"""A host's reply, checked field by field: the student's code could have written any of it."""

import builtins
import json
from dataclasses import dataclass, field
from typing import Any

from .host import Bounds
from .plain import Codec, TooBig

# Each way in which a call can end without a result.
STOPS = {
    "raised": "raised an error",
    "time": "was still running when its time was up",
    "printing": "kept printing until it was stopped",
    "asleep": "was stopped because it only slept or waited",
    "total": "used up all the time that its checks are allowed",
    "recursion": "called itself until Python stopped it (RecursionError)",
    "memory": "asked for more memory than is allowed",
    "disk": "wrote more to disk than is allowed",
    "size": "returned something too large or too deeply nested to check, or something that contains itself",
    "exit": "tried to end the program (sys.exit)",
    "died": "ended or crashed the Python process",
    "garbled": "wrote into the grader's connection instead of returning a result",
    "loading": "could not be called, because the notebook's own statements take too long to run",
    "undefined": "could not be called, because its cell does not define it",
}
HANGS = {"time", "printing", "asleep", "total", "loading"}


@dataclass
class Reply:
    value: Any = None
    changed: list[int] = field(default_factory=list)
    generators: list[Any] = field(default_factory=list)
    reached: str = ""  # A library that the call asked for a value.
    differing: str = ""  # A stand-in that gave another value than the student's own function.
    stopped: str = ""  # A key of STOPS.
    error_type: str = ""
    error_text: str = ""
    where: tuple[int, int] | None = None  # A step of the program, and a line within it.


def read_reply(message: bytes, bounds: Bounds, veil: bool = False) -> Reply:
    """Never raises. With `veil`, no text of the student's making is kept."""
    try:
        data = json.loads(message)
        reply = Reply(
            value=Codec(bounds.items, bounds.depth, veil).decode(data.get("value")),
            changed=[index for index in data.get("changed", []) if type(index) is int],
            generators=list(data.get("generators", [])),
            reached=_text(data.get("reached", "")),
            differing=_text(data.get("differing", "")),
            stopped=_text(data.get("stopped", "")),
            error_type=_text(data.get("type", "")),
            error_text="" if veil else _text(data.get("text", "")),
        )
    except TooBig:
        return Reply(stopped="size")
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return Reply(stopped="garbled")
    match data.get("where"):
        case [int(step), int(line)]:
            reply.where = step, line
    if veil and not hasattr(builtins, reply.error_type):
        reply.error_type = "an error"
    return reply if not reply.stopped or reply.stopped in STOPS else Reply(stopped="garbled")


def _text(value: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in str.strip(value)[:300])

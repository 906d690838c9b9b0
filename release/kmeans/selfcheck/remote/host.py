"""Where the student's code lives. It answers one JSON request with one JSON reply.

In the grader a host runs inside a confined process, so nothing that it says is trusted.
"""

import io
import json
import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arguments import Arguments, generator_state, snapshot
from .comparing import difference
from .libraries import Guard
from .namespace import FILE_PREFIX, Namespace, Order
from .placeholder import ask_for_value
from .plain import Codec, TooBig


@dataclass(frozen=True)
class Bounds:
    """The limits on one call."""

    seconds: float = 2.0
    printed: int = 20_000_000
    items: int = 100_000
    depth: int = 100


class TimeUp(BaseException):
    pass


class TooMuchOutput(BaseException):
    pass


class Sink(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    def __init__(self, limit: int) -> None:
        self.limit, self.count = limit, 0

    def write(self, text: str) -> int:
        self.count += len(text)
        if self.count > self.limit:
            raise TooMuchOutput
        return len(text)


class Host:
    def __init__(self, guard: Guard, bounds: Bounds, alarm: Callable[[float], AbstractContextManager[None]]) -> None:
        """`alarm(seconds)` raises TimeUp in a block that runs for longer."""
        self.guard, self.bounds, self.alarm = guard, bounds, alarm
        self.begin([])

    def respond(self, message: bytes, patience: float = 1) -> bytes:
        """`patience` is the part of a call's time that it may take."""
        request = json.loads(message)
        streams, sink = (sys.stdout, sys.stderr), Sink(self.bounds.printed)
        sys.stdout = sys.stderr = sink
        self.guard.reached = ""
        try:
            with self.namespace.installed(), self.alarm(self.bounds.seconds * patience):
                reply = getattr(self, request.pop("do"))(**request) or {}
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            reply = _describe(error, sink.count)
        finally:
            self.guard.watching = False
            sys.stdout, sys.stderr = streams
        return json.dumps(reply | {"reached": self.guard.reached, "differing": self.differing}).encode()

    def begin(self, stand_ins: list[tuple[str, str, bool]]) -> None:
        """Start from nothing. A stand-in is a name, its source, and whether to compare the student's own."""
        self.differing = ""
        self.namespace = Namespace(self.guard, {each[0]: self._stand_in(*each) for each in stand_ins})

    def reset(self) -> None:
        self.namespace.reset()

    def run(self, order: Order) -> None:
        self.namespace.run(order)

    def call(self, answer: str, args: Any, kwargs: Any, reader: Any) -> dict[str, Any]:
        codec = Arguments()
        args, kwargs = codec.decode(args), {name: codec.decode(value) for name, value in kwargs.items()}
        given = [*args, *kwargs.values()]
        before = snapshot(given)
        if answer not in self.namespace.names:
            return {"stopped": "undefined"}
        self.guard.watching = True
        value = self.namespace.names[answer](*args, **kwargs)
        after = snapshot(given)
        ask_for_value(value)
        if reader and value is not None:
            read, *extra = codec.decode(reader)
            value = read(value, *extra)
        return {
            "value": Codec(self.bounds.items, self.bounds.depth).encode(value),
            "changed": [index for index, old in enumerate(before) if old != after[index]],
            "generators": [generator_state(item) for item in given if isinstance(item, np.random.Generator)],
        }

    def _stand_in(self, name: str, source: str, compare: bool) -> Any:
        private: dict[str, Any] = {"__name__": "reference"}
        exec(compile(source, "<reference>", "exec"), private)

        def comparing(*args: Any, **kwargs: Any) -> Any:
            own_args, own_kwargs = deepcopy((args, kwargs))
            value = private[name](*args, **kwargs)
            try:
                is_same = not difference(self.namespace.replaced[name](*own_args, **own_kwargs), value)
            except Exception:
                is_same = False
            self.differing = self.differing if is_same else name
            return value

        return comparing if compare else private[name]


def _describe(error: BaseException, printed: int) -> dict[str, Any]:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [[int(file[len(FILE_PREFIX) : -1]), line] for file, line in places if file.startswith(FILE_PREFIX)]
    kinds = {TimeUp: "time", TooMuchOutput: "printing", TooBig: "size"}
    kinds |= {MemoryError: "memory", SystemExit: "exit", RecursionError: "recursion"}
    kind = next((name for known, name in kinds.items() if isinstance(error, known)), "raised")
    return {
        "stopped": "printing" if kind == "time" and printed > 100_000 else kind,
        "type": type(error).__name__,
        "text": str(error)[:300],
        "where": own[-1] if own else None,
    }

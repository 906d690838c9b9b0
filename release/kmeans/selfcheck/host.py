"""Where the student's code lives. It answers one JSON request with one JSON reply.

In the grader a host runs inside a confined process, so nothing that it says is trusted.
"""

import __future__

import io
import json
import sys
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from .arguments import Arguments, generator_state, snapshot
from .libraries import Forbidden, Guard, Placeholder
from .plain import Codec, TooBig

FILE_PREFIX = "<student "
ABSENT = object()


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

    def answer(self, message: bytes) -> bytes:
        request = json.loads(message)
        streams, sink = (sys.stdout, sys.stderr), Sink(self.bounds.printed)
        sys.stdout = sys.stderr = sink
        self.guard.reached = ""
        try:
            with self.alarm(self.bounds.seconds):
                reply = getattr(self, request.pop("do"))(**request) or {}
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            reply = _describe(error, sink.count)
        finally:
            self.guard.watching = False
            sys.stdout, sys.stderr = streams
        return json.dumps(reply | {"reached": self.guard.reached}).encode()

    def begin(self, stand_ins: list[tuple[str, str]]) -> None:
        """Start from nothing. Each stand-in is a function's name, and source that defines it."""
        self.stand_ins = {}
        for name, source in stand_ins:
            private: dict[str, Any] = {"__name__": "reference"}
            exec(compile(source, "<reference>", "exec"), private)
            self.stand_ins[name] = private[name]
        self.history: list[tuple[CodeType, list[str], list[str], bool]] = []
        self.reset()

    def reset(self) -> None:
        """Define everything again, so that nothing is left from earlier calls."""
        self.builtins = self.guard.builtins()
        self.names: dict[str, Any] = {"__name__": "__main__", "__builtins__": self.builtins, **self.stand_ins}
        self.pinned: set[str] = set()
        for step in self.history:
            self._execute(*step)

    def run(self, step: int, text: str, binds: list[str], pins: list[str], in_answer: bool) -> None:
        code = compile(text, f"{FILE_PREFIX}{step}>", "exec", __future__.annotations.compiler_flag)
        self._execute(code, binds, pins, in_answer)
        self.history.append((code, binds, pins, in_answer))

    def call(self, function: str, args: Any, kwargs: Any, reader: Any) -> dict[str, Any]:
        codec = Arguments()
        args, kwargs = codec.decode(args), {name: codec.decode(value) for name, value in kwargs.items()}
        given = [*args, *kwargs.values()]
        before = snapshot(given)
        if function not in self.names:
            return {"stopped": "undefined"}
        self.guard.watching = True
        value = self.names[function](*args, **kwargs)
        after = snapshot(given)
        if reader and value is not None:
            read, *extra = codec.decode(reader)
            value = read(value, *extra)
        return {
            "value": Codec(self.bounds.items, self.bounds.depth).encode(value),
            "changed": [index for index, old in enumerate(before) if old != after[index]],
            "generators": [generator_state(item) for item in given if isinstance(item, np.random.Generator)],
        }

    def _execute(self, code: CodeType, binds: list[str], pins: list[str], in_answer: bool) -> None:
        """The last definition wins, but an experiment that merely reuses a name takes nothing from an answer."""
        before = {name: self.names.get(name, ABSENT) for name in binds}
        try:
            exec(code, self.names)
        finally:
            for name, old in before.items():
                protected = _is_definition(old) or (name in self.pinned and not in_answer)
                if protected and not _is_definition(self.names.get(name)):
                    self.names[name] = self.builtins.get(name) if old is ABSENT else old
            self.names.update(self.stand_ins)
            self.pinned.update(name for name in pins if name in self.names or name in self.builtins)


def _is_definition(value: object) -> bool:
    return (callable(value) or isinstance(value, ModuleType)) and not isinstance(value, Placeholder)


def _describe(error: BaseException, printed: int) -> dict[str, Any]:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [[int(file[len(FILE_PREFIX) : -1]), line] for file, line in places if file.startswith(FILE_PREFIX)]
    kinds = {TimeUp: "time", TooMuchOutput: "printing", TooBig: "size", Forbidden: "library"}
    kinds |= {MemoryError: "memory", SystemExit: "exit", RecursionError: "recursion"}
    kind = next((name for known, name in kinds.items() if isinstance(error, known)), "raised")
    return {
        "stopped": "printing" if kind == "time" and printed > 100_000 else kind,
        "type": type(error).__name__,
        "text": str(error)[:300],
        "where": own[-1] if own else None,
    }

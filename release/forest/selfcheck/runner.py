"""Calls the functions of a program that lives in a host, wherever that host is."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import numpy as np

from .arguments import Arguments, catch_up
from .failure import Call, Failure
from .host import Bounds
from .program import Program
from .reply import HANGS, STOPS, Reply, read_reply

# The name of a mistake and a question, for the ways of stopping that speak for themselves.
HINTS = {
    "time": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "printing": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "recursion": ("Endless recursion", "When should it stop, and does every call come closer to that?"),
}
MOST_FATAL_STEPS = 3


class Lost(Exception):
    """The host is gone. The argument is a key of STOPS."""


class Channel(Protocol):
    """A connection to a host, which it starts when first asked."""

    bounds: Bounds

    def ask(self, message: bytes) -> bytes: ...
    def new_turn(self) -> None: ...
    def close(self) -> None: ...


class Runner:
    def __init__(self, program: Program, channel: Channel, stand_ins: dict[str, str] | None = None) -> None:
        self.program, self.channel, self.stand_ins = program, channel, stand_ins or {}
        self.loaded = False
        self.load_errors: dict[str, Reply] = {}
        self.new_turn()

    def new_turn(self) -> None:
        """Forget what was seen of the previous function."""
        self.last: Call | None = None
        self.changing: Call | None = None  # The first call that changed an argument.
        self.forbidden: Call | None = None  # The first call that reached a forbidden library.
        self.hangs = 0
        self.afresh = False  # Whether to define everything again before each call.
        self.channel.new_turn()

    def close(self) -> None:
        self.channel.close()
        self.loaded = False

    def call(self, function: str, args: tuple[Any, ...], kwargs: dict[str, Any], reader: list[Any] | None) -> Any:
        encode = Arguments().encode
        request = {"do": "call", "function": function, "args": encode(list(args)), "reader": encode(reader)}
        message = json.dumps(request | {"kwargs": {name: encode(value) for name, value in kwargs.items()}}).encode()
        reply = self.send(message, self.afresh)
        call = self.last = Call(function, args, kwargs, message, reply)
        given = [*args, *kwargs.values()]
        if any(index in range(len(given)) for index in reply.changed):
            self.changing = self.changing or call
        if reply.reached:
            self.forbidden = self.forbidden or call
        if reply.stopped or reply.reached:
            raise self.explain(call)
        if reply.value is None:
            raise Failure("returned None", "Does every path through it end in a `return`?", "Missing return")
        with suppress(ValueError, TypeError, KeyError, OverflowError, IndexError):  # Nonsense leaves them as they were.
            generators = [item for item in given if isinstance(item, np.random.Generator)]
            for rng, state in zip(generators, reply.generators, strict=False):
                catch_up(rng, state)
        return reply.value

    def send(self, message: bytes, afresh: bool = False) -> Reply:
        if not self.loaded:
            if stopped := self._load():
                self.hangs += 2
                return Reply(stopped=stopped)
        elif afresh:
            self._ask(b'{"do": "reset"}')
        reply = self._ask(message) if self.loaded else Reply(stopped="died")
        self.hangs += (reply.stopped in HANGS) + (reply.stopped == "total")
        return reply

    def explain(self, call: Call) -> Failure:
        """Why a call ended without a result."""
        reply = call.reply
        if reply.stopped == "undefined":
            reply = self.load_errors.get(call.function, reply)
        line = self._line(reply)
        if reply.reached:
            problem = f"it calls {self._library(reply.reached)}, which is not NumPy or the standard library"
            return Failure(problem, "Which steps does that call do for you?", "Uses a forbidden library", line)
        if reply.stopped != "raised":
            mistake, hint = HINTS.get(reply.stopped, ("", ""))
            return Failure(STOPS[reply.stopped], hint, mistake, line)
        problem = f"raised {reply.error_type}" + (f": {reply.error_text}" if reply.error_text else "")
        if reply.error_type == "NotImplementedError":
            return Failure(problem, "Is the stub's `raise` line still in the way?", "Unfinished", line)
        if reply.error_type == "PermissionError":
            problem += " (answers may not start processes, use the network or open other files)"
        unknown = re.match(r"name '(\w+)' is not defined", reply.error_text)
        if unknown and unknown[1] in self.program.lesson.variables:
            hint = f"`{unknown[1]}` belongs to the lesson, and is not there when the checks run. Which argument has it?"
            return Failure(problem, hint, "Uses one of the lesson's variables", line)
        if unknown and unknown[1] in self.program.broken:
            problem += f" (its definition has a {self.program.broken[unknown[1]].statement.error})"
        return Failure(problem, line=line)

    def _load(self) -> str:
        """Start a host and run the program in it. Says what stopped that, if it cannot be done."""
        program = self.program
        while not self.loaded:
            if len(program.fatal) > MOST_FATAL_STEPS:
                return "total"
            self.loaded = True
            reply = self._ask(json.dumps({"do": "begin", "stand_ins": list(self.stand_ins.items())}).encode())
            if reply.stopped:
                self.close()
                return reply.stopped
            for index in range(len(program.steps)):
                if self.loaded and index not in program.fatal:
                    self._run_step(index)
        return ""

    def _run_step(self, index: int) -> None:
        step = self.program.steps[index]
        statement, pins = step.statement, step.in_answer and not self.program.live
        request = {"do": "run", "step": index, "text": statement.text, "in_answer": step.in_answer}
        names = {"binds": list(statement.binds), "pins": list(statement.uses | statement.binds) if pins else []}
        reply = self._ask(json.dumps(request | names).encode())
        if reply.stopped:
            self.load_errors |= dict.fromkeys(statement.binds, reply)
        if reply.stopped in HANGS or not self.loaded:
            self.program.fatal.add(index)

    def _ask(self, message: bytes) -> Reply:
        try:
            reply = read_reply(self.channel.ask(message), self.channel.bounds, veil=bool(self.stand_ins))
        except Lost as lost:
            self.close()
            return Reply(stopped=str(lost))
        if reply.stopped in ("garbled", "memory"):
            self.close()
        return reply

    def _line(self, reply: Reply) -> str:
        """The student's own line. Its text comes from their notebook, never from the host."""
        if reply.where is None or reply.where[0] not in range(len(self.program.steps)):
            return ""
        statement = self.program.steps[reply.where[0]].statement
        return quote_line(statement.text, statement.line, reply.where[1])

    def _library(self, path: str) -> str:
        if not self.stand_ins:
            return path
        written = set(re.findall(r"\w+", " ".join(step.statement.text for step in self.program.steps)))
        return path if written.issuperset(path.split(".")) and path.count(".") < 5 else "a library"


def quote_line(text: str, first: int, line: int) -> str:
    lines = text.split("\n")
    return f"line {first + line - 1}: {lines[line - 1].strip()[:200]}" if 0 < line <= len(lines) else ""


class Function:
    """What a check gets as its fixture. Calling it calls the student's function."""

    def __init__(self, name: str, call: Callable[..., Any], reader: list[Any] | None = None) -> None:
        self.name, self._call, self._reader = name, call, reader

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._call(self.name, args, kwargs, self._reader)

    def through(self, reader: Callable[..., Any], *extra: Any) -> "Function":
        """For a result that is not plain data: `reader(result, *extra)` runs beside it, and its value comes back."""
        return Function(self.name, self._call, [reader, *extra])

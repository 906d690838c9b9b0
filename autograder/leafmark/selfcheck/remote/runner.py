"""Calls the functions of a program that lives in a host, wherever that host is."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Protocol

import numpy as np

from ..program.dependencies import Step
from ..program.readings import Reading
from .arguments import Arguments, catch_up
from .explaining import explain
from .failure import Call, Disturbed, Failure
from .host import Bounds
from .namespace import Order
from .reply import HANGS, Reply, read_reply

# Parts of a call's time.
FOR_A_TRIAL = 0.25
FOR_AN_EXPERIMENT = 0.05
MOST_LONG_STOPS = 2  # After so many statements have hung, every other one gets an experiment's time.


class Lost(Exception):
    """The host is gone. The argument is a key of STOPS."""


class Channel(Protocol):
    """A connection to a host, which it starts when first asked."""

    bounds: Bounds

    def ask(self, message: bytes, patience: float) -> bytes: ...
    def new_turn(self) -> None: ...
    def close(self) -> None: ...

    def aside(self) -> AbstractContextManager[None]:
        """The time that a block takes does not count against the turn."""


class Runner:
    def __init__(
        self, reading: Reading, channel: Channel, stand_ins: dict[str, str] | None = None, compared: Sequence[str] = ()
    ) -> None:
        """`stand_ins` gives source by name. Those in `compared` are compared with the student's own on each call."""
        self.reading, self.program, self.channel = reading, reading.program, channel
        self.stand_ins, self.compared = stand_ins or {}, compared
        self.loaded = False
        self.load_errors: dict[str, Reply] = {}
        self.patience = 1.0
        self.new_turn()

    def new_turn(self) -> None:
        """Forget what was seen of the previous function."""
        self.last: Call | None = None
        self.changing: Call | None = None  # The first call that changed an argument.
        self.reaching: Call | None = None  # The check's first call that asked a library for a value.
        self.hangs = 0
        self.trial_hung = False
        self.afresh = False  # Whether to define everything again before each call.
        self.channel.new_turn()

    def close(self) -> None:
        self.channel.close()
        self.loaded = False

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Calls that only find something out. They get less time, and nothing that they do counts."""
        seen = self.changing, self.reaching, self.hangs, self.patience
        self.patience = FOR_A_TRIAL
        try:
            with self.channel.aside():
                yield
        finally:
            self.trial_hung |= self.hangs > seen[2]
            self.changing, self.reaching, self.hangs, self.patience = seen

    def call(self, answer: str, args: tuple[Any, ...], kwargs: dict[str, Any], reader: list[Any] | None) -> Any:
        encode = Arguments().encode
        request = {"do": "call", "answer": answer, "args": encode(list(args)), "reader": encode(reader)}
        message = json.dumps(request | {"kwargs": {name: encode(value) for name, value in kwargs.items()}}).encode()
        reply = self.send(message, self.afresh)
        call = self.last = Call(answer, args, kwargs, message, reply)
        given = [*args, *kwargs.values()]
        if any(index in range(len(given)) for index in reply.changed):
            self.changing = self.changing or call
        if reply.reached:
            self.reaching = self.reaching or call
        if reply.stopped:
            is_undefined = reply.stopped == "undefined"
            raise explain(self.load_errors.get(answer, reply) if is_undefined else reply, self.reading)
        if reply.value is None:
            raise Failure("returned None", "Does every path through it end in a `return`?", "Missing return")
        with suppress(ValueError, TypeError, KeyError, OverflowError, IndexError):  # Nonsense leaves them as they were.
            generators = [item for item in given if isinstance(item, np.random.Generator)]
            for rng, state in zip(generators, reply.generators, strict=False):
                catch_up(rng, state)
        return reply.value

    def send(self, message: bytes, afresh: bool = False) -> Reply:
        if not self.loaded:
            with self.channel.aside():
                if stopped := self._load():
                    self.hangs += 2
                    return Reply(stopped=stopped)
        elif afresh:
            self._ask(b'{"do": "reset"}', 1)
        reply = self._ask(message, self.patience) if self.loaded else Reply(stopped="died")
        self.hangs += (reply.stopped in HANGS) + (reply.stopped == "total")
        return reply

    def _load(self) -> str:
        """Start a host and run the reading in it. Says what stopped that, if it cannot be done."""
        stand_ins = [(name, source, name in self.compared) for name, source in self.stand_ins.items()]
        while not self.loaded:
            self.loaded = True
            reply = self._ask(json.dumps({"do": "begin", "stand_ins": stand_ins}).encode(), 1)
            if reply.stopped:
                self.close()
                return "loading" if reply.stopped == "total" else reply.stopped
            for index, step in enumerate(self.reading.steps):
                if self.loaded and step not in self.program.stopped and self._run_step(index, step) == "total":
                    return "loading"
        for name in self.reading.lesson_variables:
            self._run(Order(step=-1, text=f"del {name}", file="", is_given=False, binds=[]), 1)
        return ""

    def _run_step(self, index: int, step: Step) -> str:
        """A statement that hangs may leave anything half done, so loading starts again without it."""
        statement, stopped = step.statement, self.program.stopped
        is_brief = not statement.is_plain and (
            self.program.dependencies.is_experiment(step)
            or sum(not self.program.dependencies.is_experiment(each) for each in stopped) >= MOST_LONG_STOPS
        )
        binds = [] if statement.kind == "import" else list(statement.binds)
        order = Order(step=index, text=statement.text, file=statement.file, is_given=step.is_given, binds=binds)
        reply = self._run(order, FOR_AN_EXPERIMENT if is_brief else 1)
        if reply.stopped:
            self.load_errors |= dict.fromkeys(statement.binds, reply)
        if reply.stopped in HANGS or not self.loaded:
            stopped.add(step)
            self.close()
        return reply.stopped

    def _run(self, order: Order, patience: float) -> Reply:
        return self._ask(json.dumps({"do": "run", "order": order}).encode(), patience)

    def _ask(self, message: bytes, patience: float) -> Reply:
        try:
            reply = read_reply(self.channel.ask(message, patience), self.channel.bounds, veil=bool(self.stand_ins))
        except Lost as lost:
            self.close()
            return Reply(stopped=str(lost))
        except Disturbed:
            self.close()
            raise
        if reply.stopped in ("garbled", "memory"):
            self.close()
        return reply


class Function:
    """What a check gets as its fixture. Calling it calls the student's function."""

    def __init__(self, name: str, call: Callable[..., Any], reader: list[Any] | None = None) -> None:
        self.name, self._call, self._reader = name, call, reader

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._call(self.name, args, kwargs, self._reader)

    def through(self, reader: Callable[..., Any], *extra: Any) -> "Function":
        """For a result that is not plain data: `reader(result, *extra)` runs beside it, and its value comes back."""
        return Function(self.name, self._call, [reader, *extra])

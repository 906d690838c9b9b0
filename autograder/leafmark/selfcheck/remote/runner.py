"""Calls the answers of a program that lives in a host, wherever that host is."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from ..program.lesson import Lesson
from ..program.readings import Reading
from .boundary import Data
from .calls import Call, hangs_in
from .changes import copied
from .explaining import explain
from .failure import CourseFault, missing_return
from .handles import Address, Answer, Request, address_of, ask
from .lending import CannotCross, CheckEnd, packed_reader
from .loading import Loader
from .plain import Codec
from .remembering import Remembered
from .reply import HANGS, Lost, Reply, read_reply
from .serving import Server

FOR_A_TRIAL = 0.25  # Of a call's time.
Serve = Callable[[bytes], bytes]


class Channel(Protocol):
    """A connection to a host, which it starts when first asked."""

    foreseen: list[bytes]  # Requests that are about to be made, in order. It may send them all with the first.

    def ask(self, message: bytes, patience: float, serve: Serve) -> bytes:
        """`serve` replies to the host's own requests meanwhile."""

    def sent_in_place_of(self, message: bytes) -> bytes | None:
        """The next request that was foreseen and sent, if it is not `message`. Its reply must be asked for first."""

    def aside(self) -> AbstractContextManager[None]:
        """The time that a block takes does not count against the turn."""

    def new_turn(self) -> None: ...
    def close(self) -> None: ...


@dataclass
class Recording:
    """The calls of a block, and how they are made."""

    patience: float = 1
    afresh: bool = False  # Whether everything is defined again before each call of an answer.
    calls: list[Call] | None = None  # None where nobody listens.


class Runner:
    """Loads one reading into a host, makes requests of it, and keeps a record of them."""

    is_trusted = False

    def __init__(
        self,
        reading: Reading,
        channel: Channel,
        stand_ins: dict[str, Any] | None = None,
        served: Remembered | None = None,
    ) -> None:
        """Each of `stand_ins` takes the place of an answer, and is lent like anything that a check passes in.

        `served` keeps the replies of those that always give the same, for other runners too.
        """
        self.reading, self.program, self.lesson = reading, reading.program, reading.program.lesson
        self.channel, self.stand_ins = channel, stand_ins or {}
        self._server = Server(self.stand_ins, Remembered() if served is None else served)
        self._loader = Loader(reading, self._order)
        self._recording = Recording()
        self._last_stop = "died"
        self._new_end()
        self.new_turn()

    def new_turn(self) -> None:
        """Start the clock again, so that the next answer gets all of its time."""
        self._trial_has_hung = False
        self.channel.new_turn()

    def close(self) -> None:
        """End the host. The next call starts a new one, in which no handle of this one works."""
        self.channel.close()
        self._new_end()

    def reset(self) -> None:
        """Define everything again, so that nothing is left from earlier calls. Much quicker than a new host."""
        if self._is_loaded and self._order({"do": "reset"}, 1).stopped:
            self.close()

    def handle(self, answer: str) -> Answer:
        return Answer(Address(lambda: self._end, answer, answer, has_state=_has_state(answer, self.lesson)))

    @property
    def is_worth_a_trial(self) -> bool:
        return not self._trial_has_hung

    @contextmanager
    def recording(self, afresh: bool = False) -> Iterator[list[Call]]:
        """The calls that a block makes. They are part of any recording around it too."""
        outer, calls = self._recording, list[Call]()
        self._recording = Recording(outer.patience, outer.afresh or afresh, calls)
        try:
            yield calls
        finally:
            self._recording = outer
            if outer.calls is not None:
                outer.calls += calls

    @contextmanager
    def foreseeing(self, messages: list[bytes]) -> Iterator[None]:
        """A block that will make these requests. That changes only how soon the replies come."""
        outer = self.channel.foreseen
        self.channel.foreseen = [] if self._recording.afresh else messages  # A reset would come between them.
        try:
            yield
        finally:
            self.channel.foreseen = outer

    @contextmanager
    def trial(self, afresh: bool = False) -> Iterator[list[Call]]:
        """Calls that only find something out. They get less time, and nothing that they do counts."""
        outer, calls = self._recording, list[Call]()
        self._recording = Recording(FOR_A_TRIAL, outer.afresh or afresh, calls)
        try:
            with self.channel.aside():
                yield calls
        finally:
            self._recording = outer
            self._trial_has_hung |= hangs_in(calls) > 0

    def call(self, request: Request) -> Call:
        """Make a request, and record it. Raises only for a fault of the check's own."""
        may_change, shares = self._may_change(request), request.has_state
        before = request
        if shares or np.random.Generator in map(type, request.given):  # Then the call moves its arguments on.
            before = replace(request, args=copied(request.args), kwargs=copied(request.kwargs))
        call = Call(before, Reply(stopped="died"))
        if address_of(request.target).sender() is self._end:  # Otherwise its object has ended with an earlier host.
            message, call.message = self._pack(request, shares, may_change)
            if not self._pass_over_others(message):
                return self.call(request)
            borrowings = self._server.borrowings.count
            call.reply = self._reply_to(call, message, lambda text: read_reply(text, self._end, request))
            call.borrows = self._server.borrowings.count > borrowings
            if may_change:
                call.reply.changed, call.afterwards = [], copied(list(request.args))
        call.failure = self._failure_of(call, may_change)
        if self._recording.calls is not None:
            self._recording.calls.append(call)
        return call

    def _failure_of(self, call: Call, may_change: bool) -> Exception | None:
        if trouble := self._server.take_trouble():
            return trouble
        if call.reply.stopped:
            return explain(call, self.reading, self._loader.errors)
        if call.reply.value is None and call.request.operation == "call" and not may_change:
            return missing_return() if self.lesson.answers.get(call.answer) == "function" else None
        return None

    def again(self, call: Call) -> Reply:
        """What a plain call gives as the very first one."""
        with self.trial(afresh=True):
            return self._reply_to(call, call.message or b"", lambda text: read_reply(text, self._end))

    def redefine(self, step: int, text: str, afresh: bool = False, then: bytes | None = None) -> bool:
        """Put `text` in the place of one step of the reading, until the next such change. False if it cannot run.

        `then` is the request that will come next, if that is known.
        """
        if self._load():
            return False
        order = {"do": "redefine", "step": step, "text": text, "afresh": afresh}
        with self.foreseeing([json.dumps(order).encode(), then] if then else []):
            reply = self._order(order, FOR_A_TRIAL)
        if _ends_the_host(reply):
            self.close()
        return not reply.stopped

    def _result_of(self, request: Request) -> Any:
        call = self.call(request)
        if error := self._error_of(call):
            raise error
        value = call.reply.value
        if request.has_state:  # The record must neither follow a twin nor keep it alive.
            call.reply.value = copied(value)
        return value

    def _error_of(self, call: Call) -> Exception | None:
        return call.failure

    def _new_end(self) -> None:
        self._end = CheckEnd(self._result_of, self.lesson.limits, self.is_trusted)
        self._is_loaded = False

    def _may_change(self, request: Request) -> bool:
        """Whether the lesson lets this request change its arguments. A method may if any class may."""
        allowed, key = self.lesson.may_change, address_of(request.target).key
        if isinstance(key, str):
            return key in allowed
        return any(self.lesson.answers.get(name) == "class" for name in allowed)

    def _pack(self, request: Request, shares: bool, may_change: bool) -> tuple[bytes, bytes | None]:
        """Encode a request. Also gives a form that can be sent again alone, if the result depends on nothing else."""
        end, more = self._end, {}
        if request.reader:
            reader, *extra = request.reader
            more["reader"] = [packed_reader(reader), Codec(end).encode(extra)]
        try:
            data, is_plain = end.pack(request, shares, fixes=not may_change)
        except CannotCross as error:
            raise CourseFault(f"its argument {self._culprit(request)} holds {error}") from None
        alone = None
        if is_plain and isinstance(data["target"], str):
            alone = json.dumps((end.pack(request)[0] if shares else data) | more).encode()
        if alone and not shares:
            return alone, alone
        try:
            return json.dumps(data | more | {"listens": True} | end.news()).encode(), alone
        except CannotCross as error:
            raise CourseFault(f"a value that it shares with an answer now holds {error}") from None

    def _culprit(self, request: Request) -> str:
        """The name of the first argument that cannot cross."""
        parameters = self.lesson.parameters.get(str(address_of(request.target).key), [])
        numbered = (f"number {index + 1}" for index in range(len(parameters), len(request.args)))
        for name, value in [*zip([*parameters, *numbered], request.args), *request.kwargs.items()]:
            try:
                Codec(self._end).encode(value)
            except CannotCross:
                return name
        return ""

    def _reply_to(self, call: Call, message: bytes, read: Callable[[bytes], Reply]) -> Reply:
        if self._recording.afresh and call.message:
            self.reset()
        if stopped := self._load():
            return Reply(stopped=stopped)
        reply = self._exchange(message, self._recording.patience, read)
        if _ends_the_host(reply):
            self._last_stop = reply.stopped
            self.close()
        return reply

    def _load(self) -> str:
        """Run the reading's statements in the host, unless that is done. Gives what stopped it, if anything did."""
        if self._is_loaded:
            return ""
        self._is_loaded = True  # A statement may call a stand-in that calls back.
        stand_ins = {name: Codec(self._end).encode(value) for name, value in self.stand_ins.items()}
        orders = [json.dumps(order).encode() for order in self._loader.first_orders(stand_ins)]
        with self.channel.aside(), self.foreseeing(orders):
            if stopped := self._loader.load(stand_ins):
                self.close()
        return stopped

    def _order(self, data: Data, patience: float) -> Reply:
        if data["do"] == "begin":
            self._end.twins.forget_theirs()
        message = json.dumps(data).encode()
        self._pass_over_others(message)
        reply = self._exchange(message, patience, lambda text: read_reply(text, self._end))
        if _ends_the_host(reply):
            self.channel.close()
        return reply

    def _pass_over_others(self, message: bytes) -> bool:
        """Let the host finish requests that were foreseen, but not made. False if one ended it. None of them counts."""
        while other := self.channel.sent_in_place_of(message):
            with self.channel.aside():
                reply = self._exchange(other, 1, lambda text: read_reply(text, self._end))
            self._server.take_trouble()
            if _ends_the_host(reply):
                self.close()
                return False
        return True

    def _exchange(self, message: bytes, patience: float, read: Callable[[bytes], Reply]) -> Reply:
        try:
            return read(self.channel.ask(message, patience, self._serve))
        except Lost as lost:
            self.channel.close()
            return Reply(stopped=str(lost), is_lost=True)
        except BaseException:  # The host is in the middle of a call.
            self.close()
            raise

    def _serve(self, message: bytes) -> bytes:
        end = self._end
        reply = self._server.reply_to(message, end)
        if end is not self._end:  # The host has ended in a call that this one made.
            raise Lost(self._last_stop)
        return reply


def fixture(name: str, runner: Callable[[], Runner], is_repeatable: bool = False) -> Any:
    """An answer as a check gets it, from whichever runner is current when it is used."""
    handle = Answer(Address(lambda: runner()._end, name, name, is_repeatable, _has_state(name, runner().lesson)))
    return ask(handle, "read") if runner().lesson.answers[name] == "value" else handle


def _ends_the_host(reply: Reply) -> bool:
    """Whether the host must go. After a hang it may be in the middle of a request of its own."""
    return reply.is_lost or reply.stopped in (*HANGS, "garbled", "memory")


def _has_state(answer: str, lesson: Lesson) -> bool:
    return lesson.answers[answer] == "class" or answer in lesson.may_change

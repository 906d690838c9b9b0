"""Where the student's code lives. It gives one JSON reply to each JSON request.

In the grader a host runs inside a confined process, so nothing that it says is trusted.
"""

import io
import json
import re
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from ..program.lesson import Limits
from .boundary import Data, End, built_in_base, error_class
from .changes import snapshot
from .copies import class_from, function_from
from .handles import Request
from .libraries import Guard
from .namespace import FILE_PREFIX, Namespace, Order
from .own_modules import NoLibrary
from .placeholder import Placeholder, ask_for_value
from .plain import MB, Codec, TooBig
from .remembering import Remembered
from .reply import MOST_PRINTED

Alarm = Callable[[float], AbstractContextManager[None]]  # Raises TimeUp in a block that runs for so many seconds.
# The files that set up work in other processes. joblib also calls an answer's own work, from its other files.
STARTS_PROCESSES = re.compile(
    r"\b(multiprocessing|loky)\b|futures.process\.py|joblib.(pool|executor|_memmapping_reducer)"
)


class TimeUp(BaseException):
    pass


class TooMuchOutput(BaseException):
    pass


class Sink(io.TextIOBase):
    """Counts what is printed, and keeps the start of it."""

    def __init__(self, limit: float) -> None:
        self.limit, self.count, self.start = limit, 0, ""

    def write(self, text: str) -> int:
        if self.count <= MOST_PRINTED:  # One letter more shows that there was more.
            self.start += str(text)[: MOST_PRINTED + 1 - self.count]
        self.count += len(text)
        if self.count > self.limit:
            raise TooMuchOutput
        return len(text)


class HostEnd(End):
    """The student's end of the boundary. Anything may stay behind here."""

    trusts_operators = True

    def __init__(self, send: Callable[[Request], Any], limits: Limits, classes: list[str]) -> None:
        """An instance of one of `classes` keeps its methods, even if the class derives from dict or tuple."""
        super().__init__(send)
        self.outgoing_limits, self.classes = limits, set(classes)
        self.names: dict[str, Any] = {}
        self._by_key: dict[int, str] = {}  # The checks' functions that are known by their code, by the id of each.

    def stays_behind(self, value: Any) -> bool:
        return bool(self.classes) and any(kind.__name__ in self.classes for kind in type(value).__mro__)

    def encode_other(self, value: Any, codec: Codec) -> Data:
        ask_for_value(value)
        key = self._by_key.get(id(value))
        return {"yours": key} if key else super().encode_other(value, codec)

    def decode_other(self, data: Data, codec: Codec) -> Any:
        if "record" in data:
            kind = class_from(data["record"], tuple(data["fields"]), tuple(data["methods"].items()))
            return kind(*map(codec.decode, data["fields"].values()))
        value = function_from(data["copy"]) if "copy" in data else super().decode_other(data, codec)
        if "copy" in data or "repeatable" in data:
            self._by_key[id(value)] = data.get("key") or data["handle"]
        return value

    def has_state(self, handle: Data) -> bool:
        return "has_state" in handle

    def find(self, key: int | str) -> Any:
        return self.names[key] if isinstance(key, str) else super().find(key)


class Host:
    """Holds the student's names, and runs each request under the limits on time and printing."""

    call_back: Callable[[bytes], bytes]  # Sends a request to the checks, and gives their reply.

    def __init__(self, guard: Guard, limits: Limits, alarm: Alarm) -> None:
        self.guard, self.limits, self.alarm = guard, limits, alarm
        self.is_busy = False
        self.went_plainly = False  # The last request ended without an error, and its result needs no handle.
        self._one_at_a_time = threading.RLock()  # An answer may use threads.
        self.begin({}, [])

    def respond(self, message: bytes, patience: float = 1) -> bytes:
        """Give the reply to one request. `patience` is the part of a call's time that it may take."""
        if self.is_busy:  # A function that the answer has called calls the student's code in turn.
            try:
                return json.dumps(self._handle(message)).encode()
            except Exception as error:
                return json.dumps(_describe(error, 0) | self.end.last_news()).encode()
        streams, sink = (sys.stdout, sys.stderr), Sink(self.limits.output_mb * MB)
        sys.stdout = sys.stderr = sink
        self.guard.new_call()
        self.is_busy, self.went_plainly = True, False
        try:
            with self.namespace.installed(), self.alarm(self.limits.call_seconds * patience):
                reply = self._handle(message)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            reply, self.went_plainly = _describe(error, sink.count), False
            if reply["stopped"] not in ("time", "printing", "memory"):  # Those end the host.
                reply |= self.end.last_news()
            self.guard.after_an_error()
            if Placeholder.__name__ in reply["text"]:  # Real code has refused one.
                self.guard.reached = self.guard.reached or self.guard.last_called
        finally:
            self.guard.watching = self.is_busy = False
            sys.stdout, sys.stderr = streams
        noticed = {"printed": sink.start, "reached": self.guard.reached, "guessed": self.guard.guessed}
        return json.dumps(reply | {name: what for name, what in noticed.items() if what}).encode()

    def begin(self, stand_ins: Data, classes: list[str]) -> None:
        """Start from nothing, with these values in place of some answers."""
        self.end = HostEnd(self._send, self.limits, classes)
        self.last_results: dict[str, tuple[Any, Any]] = {}  # Each answer's, with a snapshot of it.
        self.remembered = Remembered()
        self.namespace = Namespace(self.guard, {name: Codec(self.end).decode(data) for name, data in stand_ins.items()})
        self.end.names = self.namespace.names

    def _handle(self, message: bytes) -> Data:
        data = json.loads(message.decode())
        self.end.hear(data)
        if "target" in data:
            return self._carry_out(data)
        match data:
            case {"do": "begin", "stand_ins": stand_ins, "classes": classes, "names_used": names_used}:
                self.guard.names_used = names_used
                self.begin(stand_ins, classes)
            case {"do": "run", "order": order}:
                self.namespace.run(Order(**order))  # type: ignore[typeddict-item]
            case {"do": "redefine", "step": step, "text": text, "afresh": afresh}:
                self.namespace.redefine(step, text, afresh)
            case {"do": "reset"}:
                self.namespace.reset()
        self.went_plainly = True
        return {}

    def _carry_out(self, data: Data) -> Data:
        """A request about an answer, or about something that one returned."""
        if isinstance(data["target"], str) and data["target"] not in self.end.names:
            return {"stopped": "undefined"}
        self.guard.watching = True
        results = []

        def finish(value: Any) -> Any:
            results.append(value)
            if "reader" not in data:
                return value
            reader, extra = data["reader"]
            return self._read(reader, extra, value)

        reply, self.went_plainly = self.end.carry_out(data, self.end.find(data["target"]), finish)
        is_function = isinstance(data["target"], str) and "shares" not in data
        if is_function and self._overwrites(data["target"], results[0]):
            reply["overwrote"] = True
        return reply | self.end.news() if "listens" in data else reply

    def _overwrites(self, answer: str, result: Any) -> bool:
        """Whether the call that gave `result` changed the one before. The checks hold copies, and cannot see that."""
        earlier, as_it_was = self.last_results.pop(answer, (None, snapshot(None)))
        try:
            self.last_results[answer] = result, snapshot(result)
            return bool(snapshot(earlier) != as_it_was)
        except RecursionError:
            return False

    def _read(self, reader: str, extra: list[Any], value: Any) -> Any:
        ask_for_value(value)
        return value if value is None else function_from(reader)(value, *Codec(self.end).decode(extra))

    def _send(self, request: Request) -> Any:
        """Ask the checks about something that they lent. A result that can only be the same is asked for once."""
        with self._one_at_a_time:
            shares = request.has_state
            data = self.end.pack(request, shares)[0] | {"writes_back": not shares}
            message = json.dumps(data | self.end.news()).encode()
            text = self.remembered.get(message) or self.call_back(message)
            reply = json.loads(text)
            value = self.end.unpack(reply, request, writes_back=True)[0]
        if "stopped" in reply:
            raise error_class(reply["base"])(reply["text"])
        if "repeatable" in reply and message not in self.remembered:
            self.remembered.add(message, text)
        return value


def _describe(error: BaseException, printed: int) -> dict[str, Any]:
    """The reply for a request that ended in an error."""
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [[int(file[len(FILE_PREFIX) : -1]), line] for file, line in places if file.startswith(FILE_PREFIX)]
    kinds = {TimeUp: "time", TooMuchOutput: "printing", TooBig: "size"}
    kinds |= {MemoryError: "memory", SystemExit: "exit", RecursionError: "recursion"}
    kind = next((name for known, name in kinds.items() if isinstance(error, known)), "raised")
    return {
        "stopped": "printing" if kind == "time" and printed > 100_000 else kind,
        "type": "ImportError" if isinstance(error, NoLibrary) else type(error).__name__,
        "base": built_in_base(error),
        "text": str(error)[:300],
        "where": own[-1] if own else None,
        "parallel": isinstance(error, OSError) and any(STARTS_PROCESSES.search(file) for file, _ in places),
    }

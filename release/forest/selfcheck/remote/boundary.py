"""The one boundary between a check and the code under test. Each side holds an End of it.

A value crosses exactly (plain.py), or stays behind while the other side gets a handle. Either side can send a request
about a handle, so a check can call a student's method, and a student's code can call a function that a check passed in.
"""

import builtins
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from ..program.lesson import Limits
from .changes import catch_up, snapshot, update
from .handles import (
    ABILITIES,
    OPERATIONS,
    OPERATORS,
    Address,
    Handle,
    Request,
    abilities_of,
    address_of,
    handle_class,
    operators_of,
)
from .plain import Codec, generator_state
from .twins import Twins

Data = dict[str, Any]
# What decoding raises on a message that no End made.
GARBLED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, ImportError)


class End:
    """One side of the boundary: it packs its own requests, and carries out the other side's."""

    incoming_limits: Limits | None = None
    outgoing_limits: Limits | None = None
    trusts_operators = False  # Those of the other side's objects.

    def __init__(self, send: Callable[[Request], Any]) -> None:
        self.send, self.twins = send, Twins(type(self).__name__[0])
        self.kept: dict[int | str, Any] = {}  # What stayed behind, by the key of its handle.
        self._keys: dict[int, int | str] = {}  # By the object's id.
        self._handles: dict[int | str, Handle] = {}

    def pack(self, request: Request, shares: bool = False, fixes: bool = False) -> tuple[Data, bool]:
        """Encode a request, and say whether it holds no handle. If it `shares`, its arguments and result get twins."""
        if shares:
            self.twins.part()
        codec = Codec(self, self.outgoing_limits, self.twins if shares else None, fixes)
        key = address_of(request.target).key
        data: Data = {"do": request.operation, "target": key, "args": [codec.encode(arg) for arg in request.args]}
        if request.kwargs:
            data["kwargs"] = {name: codec.encode(value) for name, value in request.kwargs.items()}
        if shares:
            data["shares"] = True
        return data, codec.is_plain

    def news(self) -> Data:
        """What has changed among the twins. It is told only once, so add it to a message that is otherwise complete."""
        if not self.twins:
            return {}
        self.twins.part()
        codecs = {fixes: Codec(self, self.outgoing_limits, self.twins, fixes) for fixes in (False, True)}
        news = self.twins.news(lambda value, is_fixed: codecs[is_fixed].encode_content(value))
        return {"news": news} if news else {}

    def last_news(self) -> Data:
        """As `news`, but it never raises: for the reply to a request that has failed already."""
        try:
            return self.news()
        except Exception:
            return {}

    def hear(self, message: Data) -> None:
        """Take in a message's news of twins, which counts even if its request is then refused."""
        if "news" in message:
            self.twins.hear(message["news"], Codec(self, self.incoming_limits, self.twins).decode)

    def carry_out(self, data: Data, target: Any, finish: Callable[[Any], Any] | None = None) -> tuple[Data, bool]:
        """Do what the other side asks with `target`. Gives the reply, and whether it and the request were plain."""
        codec, shares = Codec(self, self.incoming_limits, self.twins), "shares" in data
        args = [codec.decode(arg) for arg in data["args"]]
        kwargs = {name: codec.decode(value) for name, value in data.get("kwargs", {}).items()}
        given, was_plain = [*args, *kwargs.values()], codec.is_plain
        before = snapshot(given)
        value = OPERATIONS[data["do"]](target, *args, **kwargs)
        after = snapshot(given)

        if shares:
            self.twins.part()
        codec = Codec(self, self.outgoing_limits, self.twins if shares else None)
        reply = {"value": codec.encode(finish(value) if finish else value)}
        if before != after:
            reply["changed"] = [index for index, old in enumerate(before) if old != after[index]]
            if data.get("writes_back"):
                reply["arguments"] = [codec.encode(given[index]) for index in reply["changed"]]
        elif not shares and not codec.is_plain:  # The object that it has made may keep its arguments.
            reply["adopted"] = self.twins.adopt(given)
        if generators := self._generators(given):
            reply["generators"] = [generator_state(rng) for rng in generators]
        return reply, was_plain and codec.is_plain and not shares and "news" not in data

    def unpack(self, reply: Data, request: Request | None, writes_back: bool = False) -> tuple[Any, bool]:
        """The result, and whether it is plain. The request's arguments are left as the call left their copies."""
        codec, given = Codec(self, self.incoming_limits, self.twins), request.given if request else []
        if "adopted" in reply:
            self.twins.adopt(given, list(reply["adopted"]))
        self.hear(reply)
        value = codec.decode(reply.get("value"))
        if writes_back and "arguments" in reply:
            for index, new in zip(reply["changed"], reply["arguments"]):
                update(given[index], codec.decode(new))
        if "generators" in reply:
            for rng, state in zip(self._generators(given), reply["generators"]):
                with suppress(*GARBLED):  # Nonsense leaves it as it was.
                    catch_up(rng, state)
        return value, codec.is_plain

    def stays_behind(self, value: Any) -> bool:
        """Whether `value` must become a handle, even though it is of a kind that can cross."""
        return False

    def encode_other(self, value: Any, codec: Codec) -> Data:
        codec.is_plain = False
        if isinstance(value, Handle) and (address := address_of(value)).sender() is self:
            return {"yours": address.key}
        key = self._keys.get(id(value), len(self.kept))
        self.keep(key, value)
        return {"handle": key, "name": name_of(value), "can": abilities_of(value) + self.operators_of(value)}

    def decode_other(self, data: Data, codec: Codec) -> Any:
        codec.is_plain = False
        match data:
            case {"yours": int(key) | str(key)}:
                return self.find(key)
            case {"handle": int(key) | str(key), "name": str(name), "can": list(abilities)}:
                if key not in self._handles:
                    shown = "".join(filter(str.isprintable, name[:60]))
                    operators = frozenset(abilities).intersection(OPERATORS)
                    usable = frozenset(abilities).intersection(ABILITIES)
                    kind = handle_class(usable | operators if self.trusts_operators else usable)
                    self._handles[key] = kind(Address(lambda: self, key, shown, False, self.has_state(data), operators))
                return self._handles[key]
        raise ValueError("not a value")

    def operators_of(self, value: Any) -> list[str]:
        return operators_of(value)

    def has_state(self, handle: Data) -> bool:
        return True

    def keep(self, key: int | str, value: Any) -> None:
        self.kept[key], self._keys[id(value)] = value, key

    def find(self, key: int | str) -> Any:
        return self.kept[key]

    @staticmethod
    def _generators(given: list[Any]) -> list[np.random.Generator]:
        return [item for item in given if type(item) is np.random.Generator]


def name_of(value: Any) -> str:
    if isinstance(value, Handle):
        return address_of(value).name
    kind = type(value).__name__
    return "function" if kind in ("method", "builtin_function_or_method", "ufunc", "partial") else kind


def built_in_base(error: BaseException) -> str:
    """The name of the nearest kind of error that both sides know."""
    meant: type = getattr(type(error), "stands_for", type(error))  # A Failure may be passing on another error.
    return next(str(kind.__name__) for kind in meant.__mro__ if getattr(builtins, kind.__name__, None) is kind)


def error_class(name: str) -> type[Exception]:
    """The built-in error of that name, if it can be made from a text alone."""
    kind = getattr(builtins, name, None)
    is_simple = (
        isinstance(kind, type) and issubclass(kind, Exception) and not name.startswith(("Unicode", "ExceptionG"))
    )
    return kind if is_simple else Exception  # type: ignore[return-value]

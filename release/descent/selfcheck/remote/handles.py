"""A handle stands for an object in another process. Whatever is done with it is done over there."""

import copy
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol

import numpy as np

BINARY = ("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor", "lshift", "rshift")
# Only the course's own objects have these. With them, a student's object could equal everything.
OPERATORS = (
    *(f"{form}{name}" for name in BINARY for form in ("", "r", "i")),
    *("eq", "ne", "lt", "le", "gt", "ge", "hash", "neg", "pos", "abs", "invert", "round"),
    *("bool", "int", "float", "index", "str", "contains", "reversed", "delitem", "array"),
)


def _operator(name: str) -> Callable[..., Any]:
    def apply(target: Any, /, *args: Any, **kwargs: Any) -> Any:
        if isinstance(target, Handle):
            return ask(target, name, *args, **kwargs)
        return getattr(type(target), f"__{name}__")(target, *args, **kwargs)

    return apply


# All that can be asked of an object, each with its arguments after the object itself.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "call": operator.call,
    "read": lambda target: target,
    "get": getattr,
    "set": setattr,
    "copy": copy.deepcopy,
    "instancecheck": lambda target, instance: isinstance(instance, target),
    "len": len,
    "iter": iter,
    "next": next,
    "getitem": operator.getitem,
    "setitem": operator.setitem,
    **{name: _operator(name) for name in OPERATORS},
}
# A handle has these only if its object has.
ABILITIES = ("call", "len", "iter", "next", "getitem", "setitem")
ARITHMETIC = {f"__{name}__" for name in ("add", "sub", "mul", "matmul", "truediv", "pow", "neg")}


@dataclass
class Request:
    operation: str
    target: "Handle"
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    reader: tuple[Any, ...] = ()  # A function to run on the result over there, and more arguments for it.
    given: list[Any] = field(init=False)  # All the arguments, by position and then by name.
    has_state: bool = field(init=False)  # It is about an object, so its arguments and its result need twins.

    def __post_init__(self) -> None:
        self.given = [*self.args, *self.kwargs.values()]
        self.has_state = self.target._address.has_state
        for value in self.given:
            if isinstance(value, Handle) and value._address.has_state and value._address.name != "function":
                self.has_state = True


class Sender(Protocol):
    def send(self, request: Request) -> Any: ...


@dataclass(frozen=True)
class Address:
    sender: Callable[[], Sender]  # An answer's handle serves one student after another.
    key: int | str  # An answer's name, or a number that the other side chose.
    name: str  # An answer's own, or that of an object's class.
    is_repeatable: bool = False  # The same arguments always give the same result.
    has_state: bool = False  # It may keep what it is given, or give out what it keeps.
    operators: frozenset[str] = frozenset()  # Those of its object, even where the handle goes without.


class Handle:
    _address: Address

    def __init__(self, address: Address) -> None:
        vars(self).update(_address=address, __name__=address.name)

    def __getattr__(self, name: str) -> Any:
        # Libraries ask for special names in order to find out what an object is.
        if name.startswith(("__", "_pytest", "_ipython", "_repr_")) and name not in ARITHMETIC:
            raise AttributeError(name)
        return ask(self, "get", name)

    def __setattr__(self, name: str, value: Any) -> None:
        ask(self, "set", name, value)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, Handle) and ask(self, "instancecheck", instance) is True

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        raise TypeError(f"it derives from {self._address.name}, so it cannot be checked until that one passes")

    def __deepcopy__(self, memo: Any) -> Any:
        return self if isinstance(self._address.key, str) or self._address.name == "function" else ask(self, "copy")

    def __array__(self, *args: Any, **kwargs: Any) -> np.ndarray:
        """One opaque thing, so that NumPy does not fetch it item by item."""
        array = np.empty((), dtype=object)
        array[()] = _Opaque(repr(self))
        return array

    def __bool__(self) -> bool:
        return True

    def __repr__(self) -> str:
        return f"<{self._address.name} object>"


class Answer(Handle):
    """What a check gets as the fixture of a function or a class."""

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return ask(self, "call", *args, **kwargs)

    def through(self, reader: Callable[..., Any], *extra: Any) -> Callable[..., Any]:
        """A function that calls this one, runs `reader(result, *extra)` beside the result, and gives its value."""
        return lambda *args, **kwargs: self._address.sender().send(
            Request("call", self, args, kwargs, (reader, *extra))
        )

    def __repr__(self) -> str:
        return self._address.name


@dataclass(frozen=True, repr=False)
class _Opaque:
    text: str

    def __repr__(self) -> str:
        return self.text


def address_of(handle: Handle) -> Address:
    return handle._address


def ask(handle: Handle, operation: str, /, *args: Any, **kwargs: Any) -> Any:
    return handle._address.sender().send(Request(operation, handle, args, kwargs))


def abilities_of(value: Any, names: tuple[str, ...] = ABILITIES) -> list[str]:
    members = [vars(kind) for kind in type(value).__mro__[:-1]]
    named = set().union(*members)
    return [name for name in names if (key := f"__{name}__") in named and any(own.get(key) for own in members)]


def operators_of(value: Any) -> list[str]:
    return sorted(address_of(value).operators) if isinstance(value, Handle) else abilities_of(value, OPERATORS)


@cache
def handle_class(abilities: frozenset[str]) -> type[Handle]:
    def method(operation: str) -> Callable[..., Any]:
        return lambda self, /, *args, **kwargs: ask(self, operation, *args, **kwargs)

    methods: dict[str, Any] = {"__iter__": None}  # Or Python would iterate by index for ever.
    if "array" not in abilities and not abilities.isdisjoint(f"r{name}" for name in BINARY):
        methods["__array_ufunc__"] = None  # So that `array @ handle` is left to the handle.
    return type("Handle", (Handle,), methods | {f"__{name}__": method(name) for name in abilities})

"""Values and calls, written the way a student would type them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from itertools import islice
from types import FunctionType
from typing import Any

import numpy as np

from ..program.lesson import Lesson
from ..remote.calls import Call
from ..remote.frames import is_table
from ..remote.handles import Handle, Request, address_of

WIDTH = 400
ROUNDING_ERROR = 1e-13
MOST_LINES = 8  # Of the calls that lead to a failure.
FORMS = {"get": "{0}.{1}", "set": "{0}.{1} = {2}", "getitem": "{0}[{1}]", "setitem": "{0}[{1}] = {2}", "read": "{0}"}


def show(value: Any, width: int = WIDTH) -> str:
    """`value` as Python source, cut after a whole item once it is about `width` long."""
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and not value.ndim):
        value = value.tolist()
    if isinstance(value, float):
        return "0.0" if abs(value) < ROUNDING_ERROR else repr(float(f"{value:.8g}"))
    if isinstance(value, np.ndarray | list | range):
        return f"[{_items(value, len(value), width)}]"
    if isinstance(value, tuple):
        return f"({_items(value, len(value), width)}{',' * (len(value) == 1)})"
    if isinstance(value, set | frozenset) and value:
        return "{" + _items(sorted(value, key=repr), len(value), width) + "}"
    if isinstance(value, Mapping):
        return "{" + _items(map(_Pair, value.items()), len(value), width) + "}"
    if is_table(value):
        return _table(value, width)
    if isinstance(value, np.random.Generator):
        return "rng"
    is_named = callable(value) and not isinstance(value, Handle) and hasattr(value, "__name__")
    text = value.__name__.replace("<lambda>", "f") if is_named else repr(value)
    return text if len(text) <= WIDTH else text[:WIDTH] + "…"


def show_calls(calls: list[Call], lesson: Lesson) -> str:
    """The last call, after those that made and changed the objects that it is about."""
    last = calls[-1]
    stands_alone = last.answer and not any(isinstance(value, Handle) for value in last.request.given)
    names: dict[int | str, str] = {}  # What each handle is called.
    owners: dict[int | str, str] = {}  # For a method: "Majority.fit".
    made: Counter[str] = Counter()
    lines = []
    for call in [last] if stands_alone else calls:
        request, result = call.request, call.reply.value
        target = address_of(request.target)
        text = _request(request, names, lesson.parameters.get(call.answer or owners.get(target.key, ""), []))
        if isinstance(result, Handle) and call is not last and (address := address_of(result)).key not in names:
            if request.operation == "get":
                names[address.key], owners[address.key] = text, f"{target.name}.{request.args[0]}"
                continue
            made[word := _variable(address.name)] += 1
            names[address.key] = word + (str(made[word]) if made[word] > 1 else "")
            text = f"{names[address.key]} = {text}"
        if call is last or not (request.operation == "get" or (call.answer and call.reply.is_plain)):
            lines.append(text)
    if len(lines) > MOST_LINES:
        lines[2 : 3 - MOST_LINES] = ["…"]
    return "\n".join(lines) + _about_arguments(last.request.args)


def _request(request: Request, names: dict[int | str, str], parameters: Sequence[str]) -> str:
    def named(value: Any) -> str:
        return names.get(address_of(value).key, repr(value)) if isinstance(value, Handle) else show(value)

    target, texts = named(request.target), [named(arg) for arg in request.args]
    if request.operation in ("get", "set"):
        texts[0] = request.args[0]
    if request.operation in FORMS:
        return FORMS[request.operation].format(target, *texts)
    if request.operation != "call":
        return f"{request.operation}({', '.join([target, *texts])})"
    if len(texts) > 1:
        texts[: len(parameters)] = [f"{name}={text}" for name, text in zip(parameters, texts, strict=False)]
    texts += [f"{name}={named(value)}" for name, value in request.kwargs.items()]
    separator = ", " if sum(map(len, texts)) < 70 else ",\n" + " " * (len(target) + 1)
    return f"{target}({separator.join(texts)})"


def _about_arguments(args: Sequence[Any]) -> str:
    """A student cannot work the call by hand without knowing what the course's own functions and objects do."""
    own: list[Any] = [arg for arg in args if isinstance(arg, FunctionType)]
    own += [type(arg[0]) for arg in args if isinstance(arg, list) and arg and is_dataclass(arg[0])]
    return "".join(f"\n# {each.__name__}: {each.__doc__}" for each in own if each.__doc__)


def _variable(class_name: str) -> str:
    word = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()
    return word if word != class_name else f"a_{word}"


class _Pair(tuple[Any, Any]):
    """A key with its value."""


def _items(items: Any, count: int, width: int) -> str:
    texts: list[str] = []
    for item in items:
        if width <= 0:
            texts.append(f"… {count} in all")
            break
        parts = item if isinstance(item, _Pair) else [item]
        texts.append(": ".join(show(part, width - 2) for part in parts))
        width -= len(texts[-1]) + 2
    return ", ".join(texts)


def _table(table: Any, width: int) -> str:
    labels = table.index[:width].tolist()
    index = "" if labels == list(range(len(labels))) else f", index={show(labels, width // 2)}"
    if table.ndim == 1:
        return f"pd.Series({show(table.to_numpy(dtype=object), width)}{index})"
    room = max(width // max(table.shape[1], 1), 30)
    columns = [
        f"{show(name)}: {show(column.to_numpy(dtype=object), room)}" for name, column in islice(table.items(), 12)
    ]
    more = [f"… {table.shape[1]} columns in all"] if table.shape[1] > len(columns) else []
    return "pd.DataFrame({" + ", ".join(columns + more) + "}" + index + ")"

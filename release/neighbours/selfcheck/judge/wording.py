"""Values in brief, written the way a student would type them."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np

from ..remote.frames import is_table
from ..remote.handles import Handle

WIDTH = 400
ROUNDING_ERROR = 1e-13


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

"""Plain data as JSON: all that passes between a check and the code under test. Never a pickle."""

import base64
import math
import numbers
from collections import deque
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from .placeholder import ask_for_value

DTYPES = {"b": "?", "i": "<i8", "u": "<i8", "f": "<f8"}


class TooBig(ValueError):
    """A value is past the limit on its size or its depth, or contains itself."""


@dataclass(frozen=True)
class Opaque:
    """What is left of an object that is not plain data."""

    name: str

    def __repr__(self) -> str:
        return f"<{self.name} object>"


class Veiled(str):
    """Text that compares as usual and never shows: it may have been copied from a reference answer."""

    def __repr__(self) -> str:
        return "'…'"

    def __str__(self) -> str:
        return "…"

    def __format__(self, spec: str) -> str:
        return "…"


class Codec:
    """Encodes or decodes one value, within a budget of items and of depth."""

    def __init__(self, items: int, depth: int, veil: bool = False) -> None:
        self.items, self.depth, self.text = items, depth, Veiled if veil else str

    def encode(self, value: Any, depth: int = 0) -> Any:
        self._spend(len(value) if isinstance(value, str) else 1, depth)
        if value is None or type(value) in (float, bool, str):
            return value
        if isinstance(value, int):
            return int(value) if abs(value) < 2**63 else {"object": "huge int"}
        if isinstance(value, (np.ndarray, np.generic)):
            return self._encode_array(np.asarray(value), depth)
        if isinstance(value, (list, range, deque)):
            return [self.encode(item, depth + 1) for item in value]
        if isinstance(value, tuple):
            return {"tuple": [self.encode(item, depth + 1) for item in value]}
        if isinstance(value, dict):
            return {"dict": [self.encode(list(pair), depth + 1) for pair in value.items()]}
        if isinstance(value, numbers.Real | Decimal):
            return float(value)
        ask_for_value(value)
        return {"object": type(value).__name__[:60]}

    def decode(self, data: Any, depth: int = 0) -> Any:
        """Raises ValueError or TypeError on anything that `encode` could not have made."""
        self._spend(len(data) if isinstance(data, str) else 1, depth)
        match data:
            case str():
                return self.text(data.encode(errors="replace").decode())
            case int() if abs(data) < 2**63:
                return data
            case None | float():
                return data
            case list():
                return [self.decode(item, depth + 1) for item in data]
            case {"array": str(raw), "kind": "b" | "i" | "u" | "f" as kind, "shape": list(shape)} if len(shape) <= 8:
                self._spend(math.prod(max(size, 1) for size in shape), depth)
                return np.frombuffer(base64.b64decode(raw), DTYPES[kind]).reshape(shape).copy()
            case {"tuple": list(items)}:
                return tuple(self.decode(item, depth + 1) for item in items)
            case {"dict": list(pairs)}:
                return dict(self.decode(pair, depth + 1) for pair in pairs)
            case {"object": str(name)}:
                return Opaque(f"{self.decode(name[:60])}")
        raise ValueError("not plain data")

    def _encode_array(self, array: np.ndarray, depth: int) -> Any:
        self._spend(array.size or math.prod(max(size, 1) for size in array.shape), depth)
        kind = array.dtype.kind
        if kind not in DTYPES or array.ndim > 8:
            return self.encode(array.tolist(), depth + 1)
        array = array.astype(DTYPES[kind], copy=False)
        if array.ndim == 0:
            return array.item()
        return {"array": base64.b64encode(array.tobytes()).decode(), "kind": kind, "shape": list(array.shape)}

    def _spend(self, items: int, depth: int) -> None:
        self.items -= items
        if self.items < 0 or depth > self.depth:
            raise TooBig

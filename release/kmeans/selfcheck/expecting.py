"""What a check says about a result. Its form is free: list or array, Python or NumPy number."""

from typing import Any

import numpy as np

from .failure import Failure
from .wording import show

TOLERANCE = 1e-6


def require(holds: Any, expected: str, got: Any) -> None:
    """Fail with "expected …, got …" unless `holds`."""
    if not holds:
        raise Failure(f"expected {expected}, got {show(got)}")


def close(got: Any, expected: Any) -> bool:
    if isinstance(got, float | int) and isinstance(expected, float | int):
        return abs(got - expected) <= TOLERANCE
    ours, theirs = _array(expected), _array(got)
    if ours is None:  # Not all numbers: compare part by part.
        if isinstance(expected, list | tuple) and isinstance(got, list | tuple):
            return len(got) == len(expected) and all(map(close, got, expected))
        return not isinstance(got, np.ndarray) and bool(got == expected)
    return theirs is not None and theirs.shape == ours.shape and bool((abs(theirs - ours) <= TOLERANCE).all())


def expect(got: Any, expected: Any) -> None:
    if not close(got, expected):
        require(False, show(expected), got)


def number(got: Any, what: str = "a number") -> float:
    require(isinstance(got, float | int) and np.isfinite(got), what, got)
    return float(got)


def integer(got: Any, what: str, below: float = np.inf) -> int:
    """An index or a leaf: an integer from 0 up, not a float that happens to be whole."""
    require(isinstance(got, int) and 0 <= got < below, what, got)
    return int(got)


def numbers(got: Any, shape: tuple[int, ...], what: str) -> np.ndarray:
    """`got` as an array of finite numbers with that shape."""
    array = _array(got)
    if array is None or array.shape != shape or not np.isfinite(array).all():
        raise Failure(f"expected {what}, got {show(got)}")
    return array


def parts(got: Any, count: int, what: str) -> list[Any]:
    """The parts of a tuple or list."""
    got = got.tolist() if isinstance(got, np.ndarray) else got
    require(isinstance(got, list | tuple) and len(got) == count, what, got)
    return list(got)


def _array(value: Any) -> np.ndarray | None:
    try:
        array = np.asarray(value)
    except ValueError:  # Ragged.
        return None
    if array.dtype.kind == "b":
        return array.astype(int)
    return array if array.dtype.kind in "iuf" else None

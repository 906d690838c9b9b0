"""Where two values first differ. Their form is free: list or array, Python or NumPy number."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

TOLERANCE = 1e-6


@dataclass(frozen=True)
class Difference:
    got: Any
    expected: Any
    place: str = ""  # Such as "[2]['mean']"; empty if the values differ as wholes.


def difference(got: Any, expected: Any, atol: float = TOLERANCE, rtol: float = 0) -> Difference | None:
    """NaN equals NaN, and an infinity only itself."""
    whole = Difference(got, expected)
    if isinstance(got, float | int) and isinstance(expected, float | int):
        return None if _near(got, expected, atol, rtol) else whole
    ours, theirs = as_numbers(expected), as_numbers(got)
    if ours is not None and theirs is not None:
        return _in_numbers(theirs, ours, atol, rtol) if theirs.shape == ours.shape else whole
    got, expected = (value.tolist() if isinstance(value, np.ndarray) else value for value in (got, expected))
    keys: Any
    if isinstance(expected, Mapping) and isinstance(got, Mapping) and got.keys() == expected.keys():
        keys = expected.keys()
    elif isinstance(expected, list | tuple) and isinstance(got, list | tuple) and len(got) == len(expected):
        keys = range(len(expected))
    elif isinstance(expected, Set) and isinstance(got, Set) and got != expected:
        return whole if difference(_in_order(got), _in_order(expected), atol, rtol) else None
    else:
        return None if (got == expected) is True or (got == expected) is np.True_ else whole
    for key in keys:
        if inner := difference(got[key], expected[key], atol, rtol):
            return replace(inner, place=f"[{key!r}]{inner.place}")
    return None


def as_numbers(value: Any) -> np.ndarray | None:
    """`value` as an array, if it holds only numbers and is not ragged."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    if array.dtype.kind == "b":
        return array.astype(int)
    return array if array.dtype.kind in "iufc" else None


def _near(got: float, expected: float, atol: float, rtol: float) -> bool:
    if got == expected or (got != got and expected != expected):
        return True
    return abs(expected) != np.inf and abs(got - expected) <= atol + rtol * abs(expected)


def _in_numbers(got: np.ndarray, expected: np.ndarray, atol: float, rtol: float) -> Difference | None:
    if (got == expected).all():
        return None
    apart = ~np.isclose(got, expected, rtol, atol, equal_nan=True)
    if not apart.any():
        return None
    index = tuple(np.argwhere(np.atleast_1d(apart))[0].tolist())[: apart.ndim]
    return Difference(got[index], expected[index], "".join(f"[{number}]" for number in index))


def _in_order(members: Set[Any]) -> list[Any]:
    try:
        return sorted(members)
    except TypeError:
        return sorted(members, key=repr)

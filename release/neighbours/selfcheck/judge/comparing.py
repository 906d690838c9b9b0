"""Where two values first differ. Their form is free: list or array, Python or NumPy number."""

from collections import deque
from collections.abc import Mapping, MappingView, Set
from dataclasses import dataclass, replace
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from ..remote.frames import is_from_pandas, is_table
from ..remote.plain import is_masked

TOLERANCE = 1e-6
SEQUENCES = (list, tuple, range, deque)
WIDEST = (np.dtype(float), np.dtype(int))
PLAIN_NUMBERS = {int, float, np.float64, np.int64}


@dataclass
class Difference:
    got: Any
    expected: Any
    place: str = ""  # Such as "[2]['mean']"; empty if the values differ as wholes.


def difference(got: Any, expected: Any, atol: float = TOLERANCE, rtol: float = 0) -> Difference | None:
    """The first place where two values differ, or None. NaN equals NaN, and an infinity only itself."""
    whole = Difference(got, expected)
    if isinstance(got, int) and isinstance(expected, int) and not rtol:
        return None if abs(got - expected) <= atol else whole
    if isinstance(got, float) and isinstance(expected, float):
        return None if _near(got, expected, atol, rtol) else whole
    if is_table(expected) or is_table(got):
        return _in_tables(got, expected, atol, rtol)
    ours, theirs = as_numbers(expected), as_numbers(got)
    if ours is not None and theirs is not None:
        return _in_numbers(theirs, ours, atol, rtol) if theirs.shape == ours.shape else whole
    if not (isinstance(got, Set) and isinstance(expected, Set)):  # A dict's keys do for a set, and for a list.
        got, expected = _as_list(got), _as_list(expected)
    keys: Any
    if isinstance(expected, Mapping) and isinstance(got, Mapping) and got.keys() == expected.keys():
        keys = expected.keys()
    elif isinstance(expected, SEQUENCES) and isinstance(got, SEQUENCES) and len(got) == len(expected):
        keys = range(len(expected))
    elif isinstance(expected, Set) and isinstance(got, Set) and got != expected:
        return whole if difference(_in_order(got), _in_order(expected), atol, rtol) else None
    else:
        if isinstance(got, (*SEQUENCES, Mapping)) or isinstance(expected, (*SEQUENCES, Mapping)):
            return whole
        if got is expected:
            return None
        equal = got == expected  # This may be an array, or anything else.
        return None if equal is True or equal is np.True_ else whole
    for key in keys:
        if inner := difference(got[key], expected[key], atol, rtol):
            return replace(inner, place=f"[{key!r}]{inner.place}")
    return None


def as_numbers(value: Any) -> np.ndarray | None:
    """`value` as an array, if it holds only numbers and is not ragged."""
    if type(value) is np.ndarray and value.dtype in WIDEST:
        return value
    try:
        array = np.asarray(_unmasked(value))
        if array.dtype.kind == "O" and all(isinstance(cell, Real | Decimal) for cell in array.flat):
            is_whole = all(isinstance(cell, Integral) and abs(int(cell)) < 2**63 for cell in array.flat)
            array = array.astype(int if is_whole else float)
    except (ValueError, OverflowError):
        return None
    wide = {"b": int, "i": int, "u": int, "f": float, "c": complex}.get(array.dtype.kind)
    return array.astype(wide, copy=False) if wide else None


def _unmasked(value: Any) -> Any:
    """With NaN for each masked entry, at any depth: NumPy would show what lies under the mask."""
    if is_masked(value):
        return np.where(np.ma.getmaskarray(value), np.nan, value.data.astype(object))
    if isinstance(value, list | tuple) and not set(map(type, value)) <= PLAIN_NUMBERS:
        return [_unmasked(item) for item in value]
    return value


def _as_list(value: Any) -> Any:
    if isinstance(value, MappingView):
        return list(value)  # type: ignore[call-overload]
    value = _unmasked(value) if is_masked(value) else value
    is_array = isinstance(value, np.ndarray) or (is_from_pandas(value) and hasattr(value, "tolist"))
    return value.tolist() if is_array else value


def _in_tables(got: Any, expected: Any, atol: float, rtol: float) -> Difference | None:
    """Two tables must have the same labels in the same order. Against a list or a dict, only what that has counts."""
    if not (is_table(got) and is_table(expected)):
        other = expected if is_table(got) else got

        def plain(value: Any) -> Any:
            if not is_table(value):
                return value
            if isinstance(other, Mapping):
                return dict(value.items())
            return value.to_numpy()

        return difference(plain(got), plain(expected), atol, rtol)
    if got.ndim != expected.ndim:
        return Difference(got, expected)
    axes = ("columns", "index") if expected.ndim == 2 else ("index",)
    for labels in axes:
        theirs, ours = getattr(got, labels), getattr(expected, labels)
        if not theirs.equals(ours) and difference(theirs.tolist(), ours.tolist(), atol, rtol):
            return Difference(theirs.tolist(), ours.tolist(), f".{labels}")
    if expected.ndim == 2:
        for (name, theirs), (_, ours) in zip(got.items(), expected.items(), strict=True):
            if inner := _in_tables(theirs, ours, atol, rtol):
                return replace(inner, place=f"[{name!r}]{inner.place}")
        return None
    inner = None if got.equals(expected) else difference(_cells(got), _cells(expected), atol, rtol)
    return inner and replace(inner, place=_by_label(inner.place, expected.index))


def _by_label(place: str, index: Any) -> str:
    """`place` starts with a row's position, which stays only if the labels do not tell the rows apart."""
    position, _, rest = place[1:].partition("]")
    if not position.isdigit() or not index.is_unique:
        return f".iloc{place}"
    return f".loc[{index.tolist()[int(position)]!r}]{rest}"


def _cells(series: Any) -> Any:
    """With every kind of missing value as NaN."""
    if isinstance(series.dtype, np.dtype) and series.dtype.kind in "biuf":
        return series.to_numpy()
    return np.where(series.isna(), np.nan, series.to_numpy(dtype=object))


def _near(got: float, expected: float, atol: float, rtol: float) -> bool:
    if got == expected or (got != got and expected != expected):
        return True
    return abs(expected) != np.inf and abs(got - expected) <= atol + rtol * abs(expected)


def _in_numbers(got: np.ndarray, expected: np.ndarray, atol: float, rtol: float) -> Difference | None:
    if (got == expected).all():
        return None
    with np.errstate(all="ignore"):  # np.isclose takes ten times as long, and only NaN and infinity need it.
        gaps = np.abs(got - expected.astype(np.result_type(expected, float)))
        if (gaps < atol + rtol * np.abs(expected)).all():
            return None
    apart = ~np.isclose(got, expected, rtol, atol, equal_nan=True)
    if not apart.any():
        return None
    index = np.unravel_index(apart.argmax(), apart.shape)  # Of the first that differs.
    return Difference(got[index], expected[index], "".join(f"[{number}]" for number in index))


def _in_order(members: Set[Any]) -> list[Any]:
    try:
        return sorted(members)
    except TypeError:
        return sorted(members, key=repr)

"""What a check says about a result. Its form is free: list or array, Python or NumPy number."""

from typing import Any

import numpy as np

from ..remote.failure import Failure
from .comparing import SEQUENCES, TOLERANCE, as_numbers, difference
from .wording import show

BRIEF = 120  # Letters of a result. The first difference is told apart from it.
NOT_FINITE = "Gives NaN or infinity"
NOT_FINITE_HINT = "Your result holds NaN or infinity. Is there a division by 0, a logarithm of 0 or a mean of nothing?"


def require(holds: Any, expected: str, got: Any) -> None:
    """Fail with "expected …, got …" unless `holds`."""
    if not holds:
        raise Failure(f"expected {expected}, got {show(got, BRIEF)}")


def close(got: Any, expected: Any, *, atol: float = TOLERANCE, rtol: float = 0) -> bool:
    """Whether each number in `got`, at any depth, is within `atol` plus `rtol` times the expected one."""
    return difference(got, expected, atol, rtol) is None


def expect(got: Any, expected: Any, *, atol: float = TOLERANCE, rtol: float = 0) -> None:
    """Fail unless `close`, and say where the first difference is."""
    if (found := difference(got, expected, atol, rtol)) is None:
        return
    problem = f"expected {show(expected, BRIEF)}, got {show(got, BRIEF)}"
    is_the_only_entry = isinstance(expected, (*SEQUENCES, np.ndarray)) and found.place == "[0]" and len(expected) == 1
    if found.place and not is_the_only_entry:
        problem += f"\nthe first difference is at {found.place}: expected {show(found.expected)}, got {show(found.got)}"
    failure = Failure(problem)
    failure.compared = _end_to_end(got, expected) or (got, expected)
    raise failure


def _end_to_end(got: Any, expected: Any) -> tuple[np.ndarray, np.ndarray] | None:
    """Results with parts of several shapes, such as (dw, db), as two flat arrays in which a relation can be sought."""
    is_in_parts = isinstance(got, SEQUENCES) and isinstance(expected, SEQUENCES) and len(got) == len(expected)
    if not is_in_parts or as_numbers(expected) is not None:
        return None
    theirs, ours = [], []
    for got_part, expected_part in zip(map(as_numbers, got), map(as_numbers, expected), strict=True):
        if got_part is None or expected_part is None or got_part.shape != expected_part.shape:
            return None
        theirs.append(got_part.ravel())
        ours.append(expected_part.ravel())
    return np.concatenate(theirs), np.concatenate(ours)


def number(got: Any, what: str = "a number") -> float:
    return float(numbers(got, (), what))


def integer(got: Any, what: str, below: float = np.inf) -> int:
    """An index or a leaf: an integer from 0 up, not a float that happens to be whole."""
    require(is_instance(got, int) and 0 <= got < min(below, 2**63), what, got)
    return int(got)


def numbers(got: Any, shape: tuple[int, ...], what: str) -> np.ndarray:
    """`got` as an array of finite numbers with that shape, as int64 or float64."""
    array = as_numbers(got)
    if array is None or array.shape != shape or array.dtype.kind == "c":
        raise _in_another_form(what, got)
    if not np.isfinite(array).all():
        raise Failure(f"expected {what}, got {show(got, BRIEF)}", NOT_FINITE_HINT, NOT_FINITE)
    return array


def parts(got: Any, count: int, what: str) -> list[Any]:
    """The parts of a tuple or list."""
    got = got.tolist() if isinstance(got, np.ndarray) else got
    if not isinstance(got, SEQUENCES) or len(got) != count:
        raise _in_another_form(what, got)
    return list(got)


def _in_another_form(what: str, got: Any) -> Failure:
    hint = "The result does not have the form that the rules ask for. What should it be made of?"
    return Failure(f"expected {what}, got {show(got, BRIEF)}", hint, "Returns another form")


def is_instance(value: Any, kind: Any) -> bool:
    """`isinstance` as the checks have it. The form of a number is free, so NumPy's counts as Python's too."""
    if isinstance(value, kind):
        return True
    is_number = isinstance(value, np.number | np.bool_) or (isinstance(value, np.ndarray) and not value.ndim)
    return is_number and isinstance(value.item(), kind)

"""Plain relations between wrong results and the expected ones. They need nothing from the author."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..judge.comparing import TOLERANCE, as_numbers
from ..judge.expecting import NOT_FINITE, NOT_FINITE_HINT

Pair = tuple[np.ndarray, np.ndarray]  # What it gave, and what was expected.
MOST_PLACES = 5


@dataclass(frozen=True)
class Relation:
    name: str
    hint: str
    is_harmless: bool = False
    is_systematic: bool = True  # The result is right but for this.


def relation_in(results: list[tuple[object, object]]) -> Relation | None:
    """A relation that holds for every wrong result. Each of `results` is what was got, and what was expected."""
    arrays = [(as_numbers(got), as_numbers(expected)) for got, expected in results]
    pairs = [(got.real, expected.real) for got, expected in arrays if got is not None and expected is not None]
    if not pairs or len(pairs) < len(results) or not any(expected.size for _, expected in pairs):
        return None
    if any(got.shape != expected.shape for got, expected in pairs):
        return _shape(pairs)
    with np.errstate(all="ignore"):
        for find in IN_ONE_SHAPE:
            if relation := find(pairs):
                return relation
    return None


def _shape(pairs: list[Pair]) -> Relation | None:
    got, expected = next(pair for pair in pairs if pair[0].shape != pair[1].shape)
    if all(_same(got.ravel(), expected.ravel()) or _same(got.T, expected) for got, expected in pairs):
        hint = f"The numbers are right, but their shape is {got.shape} where {expected.shape} is expected. Why?"
        return Relation("Has the right numbers in another shape", hint)
    hint = f"Your result has the shape {got.shape} where {expected.shape} is expected. What should each axis count?"
    return Relation("Has another shape", hint, is_systematic=False)


def _not_finite(pairs: list[Pair]) -> Relation | None:
    if not all((~np.isfinite(got) & np.isfinite(expected)).any() for got, expected in pairs):
        return None
    return Relation(NOT_FINITE, NOT_FINITE_HINT, is_systematic=False)


def _constant(pairs: list[Pair]) -> Relation | None:
    got, expected = _joined(pairs)
    if len(pairs) < 3 or not _is_varied(expected) or not _same(got, np.full_like(got, got[0])):
        return None
    hint = f"Wherever your result is wrong, it is {got[0]:.3g}. What should it depend on?"
    return Relation("Gives one result for many inputs", hint, is_systematic=False)


def _sign(pairs: list[Pair]) -> Relation | None:
    got, expected = _joined(pairs)
    if not _same(got, -expected):
        return None
    return Relation(
        "Has the wrong sign", "Your result has the right size, but the opposite sign. Which way round is it?"
    )


def _rounding(pairs: list[Pair]) -> Relation | None:
    got, expected = _joined(pairs)
    for places in range(1, MOST_PLACES + 1):
        if _same(got, expected.round(places)):
            hint = f"Your result is right to {places} decimal places, and no further. Is it rounded somewhere?"
            return Relation("Rounds the result", hint, is_harmless=True)
    if _is_varied(got) and any(_same(got, cut(expected)) for cut in (np.round, np.trunc, np.floor)):
        hint = "Your result has lost what comes after the decimal point. Where does it become an integer?"
        return Relation("Cuts the result to whole numbers", hint)
    return None


def _factor(pairs: list[Pair]) -> Relation | None:
    got, expected = _joined(pairs)
    largest = np.abs(expected).argmax()
    factor = got[largest] / expected[largest]
    if not factor or not _is_varied(expected) or not _same(got, factor * expected):
        return None
    hint = f"Your result is always {factor:.3g} times the expected one. Where could that factor come from?"
    return Relation(f"Is {factor:.3g} times the expected result", hint)


def _offset(pairs: list[Pair]) -> Relation | None:
    got, expected = _joined(pairs)
    offset = got[0] - expected[0]
    if not _is_varied(expected) or not _same(got, expected + offset):
        return None
    by = f"{abs(offset):.3g} too {'high' if offset > 0 else 'low'}"
    return Relation(f"Is {by}", f"Your result is always {by}. Where could that come from?")


def _order(pairs: list[Pair]) -> Relation | None:
    if not all(got.ndim and _same(np.sort(got, axis=0), np.sort(expected, axis=0)) for got, expected in pairs):
        return None
    if sum(len(np.unique(expected)) for _, expected in pairs) < 4:  # A few labels fall into place by chance.
        return None
    return Relation(
        "Has the right numbers in another order", "The numbers are right, but not their order. What decides it?"
    )


def _joined(pairs: list[Pair]) -> Pair:
    """All the numbers that were got, and all that were expected, as two flat arrays."""
    got, expected = (np.concatenate([array.ravel() for array in side]) for side in zip(*pairs, strict=True))
    return got, expected


def _is_varied(values: np.ndarray) -> bool:
    """Whether there are three different numbers. One or two fit any factor or offset."""
    return len(np.unique(values.round(6))) >= 3


def _same(got: np.ndarray, expected: np.ndarray) -> bool:
    return got.shape == expected.shape and bool(np.allclose(got, expected, 1e-9, TOLERANCE))


IN_ONE_SHAPE: list[Callable[[list[Pair]], Relation | None]] = [
    _not_finite,
    _sign,
    _rounding,
    _factor,
    _offset,
    _order,
    _constant,
]

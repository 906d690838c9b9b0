"""Answers that each pass, but do not fit together: one returns a list, say, where the next needs an array.

The grader then lends its own earlier answer. The self-check has none to lend, so it changes the form of the result.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Form:
    """One change of form that may make two answers fit."""

    given: str
    needed: str
    how: str  # What a student would write.
    convert: Callable[[Any], Any]  # Gives back the very value if it is not of the given form.
    takes_tuple_whole: bool = False  # Otherwise a tuple is several results.

    def applied(self, result: Any) -> Any:
        """`result` in the needed form, or each of its parts. The very same object if nothing changes."""
        if self.takes_tuple_whole or not isinstance(result, tuple):
            return self.convert(result)
        parts = tuple(map(self.convert, result))
        return result if all(new is old for new, old in zip(parts, result, strict=True)) else parts

    def around(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """`function`, with its results in the needed form."""
        return lambda *args, **kwargs: self.applied(function(*args, **kwargs))

    def explained(self, answer: str, earlier: list[str]) -> str:
        names = " and ".join(f"`{name}`" for name in earlier)
        return (
            f"⚠ `{answer}` is right, but goes wrong in this notebook: it gets {self.given} from {names}, and it or a "
            f"function that it calls needs {self.needed}. Let {names} return `{self.how}`. "
            f"This costs no marks: the grader also tries `{answer}` with the course's {names}."
        )


def _as_array(value: Any) -> Any:
    with suppress(ValueError):  # Rows of different lengths.
        if isinstance(value, list) and (array := np.array(value)).dtype.kind in "biuf":
            return array
    return value


def _tuple_as_array(value: Any) -> Any:
    is_row = isinstance(value, tuple) and all(isinstance(each, int | float | np.number) for each in value)
    return np.array(value) if is_row else value


def _as_integers(value: Any) -> Any:
    array = _as_array(value)
    is_row = isinstance(array, np.ndarray) and array.dtype.kind == "f" and array.ndim == 1
    return array.astype(int) if is_row and np.all(np.abs(array) < 2**31) and np.all(array % 1 == 0) else value


FORMS = [
    Form("a list", "an array", "np.array(…)", _as_array),
    Form("floats", "integers", "np.array(…, dtype=int)", _as_integers),
    Form("a tuple", "an array", "np.array(…)", _tuple_as_array, takes_tuple_whole=True),
]

"""Making the input that breaks a check small enough to work by hand. It never changes a mark."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from ..remote.failure import Failure
from ..remote.frames import is_table
from ..remote.runner import Runner

Case = dict[str, Any]
MOST_TRIES = 25
SMALL_ENOUGH = 3  # Rows.


def shrunk(
    case: Case, failure: Failure, rows: list[str], failure_on: Callable[[Case], Failure | None], runner: Runner
) -> tuple[Case, Failure]:
    """The smallest case found, with its failure. `rows` names the parameters that hold one entry for each row."""
    if not rows or _is_costly(failure) or not runner.is_worth_a_trial:
        return case, failure
    with runner.trial(), suppress(TypeError, ValueError, IndexError):  # Not everything has rows to lose.
        candidates = _smaller(case, rows)
        for _ in range(MOST_TRIES):
            if (candidate := next(candidates, None)) is None:
                break
            found = None
            with suppress(Exception):  # The smaller input is outside what the check can judge.
                found = failure_on(candidate)
            if found and _is_costly(found):
                break
            if found:
                case, failure, candidates = candidate, found, _smaller(candidate, rows)
    return case, failure


def _is_costly(failure: Failure) -> bool:
    return failure.call is not None and failure.call.reply.is_costly


def _smaller(case: Case, rows: list[str]) -> Iterator[Case]:
    first = case[rows[0]]
    if isinstance(first, np.ndarray) and first.ndim == 2 and first.shape[1] > 2:
        arrays = {name: value for name, value in case.items() if isinstance(value, np.ndarray)}
        tables = [name for name, array in arrays.items() if array.shape[1:] == first.shape[1:]]
        for column in range(first.shape[1]):
            yield case | {name: np.delete(case[name], column, axis=1) for name in tables}
    size = len(first) // 2 if len(first) > SMALL_ENOUGH else 0
    while size:
        for start in range(0, len(first), size):
            yield case | {name: _without(case[name], start, start + size) for name in rows}
        size //= 2


def _without(entries: Any, start: int, end: int) -> Any:
    if isinstance(entries, np.ndarray):
        return np.delete(entries, slice(start, end), axis=0)
    if is_table(entries):
        return entries.iloc[[*range(start), *range(end, len(entries))]]
    return entries[:start] + entries[end:]

"""Running one check on many inputs, and shrinking the input that breaks it."""

import hashlib
import inspect
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Any

import numpy as np

from .failure import Failure, as_failure

Case = dict[str, Any]
SHRINK_TRIES = 25
SMALL_ENOUGH = 3  # Rows.


class Unsuitable(Exception):
    pass


def assume(holds: Any) -> None:
    """Pass over a case that this check is not about. Shrinking can make such cases."""
    if not holds:
        raise Unsuitable


def generator(seed: str, name: str) -> np.random.Generator:
    """A generator of its own for each check. The hash keeps the seed from those who see the numbers."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(f"{seed}/{name}".encode()).digest()[:16]))


def for_each(cases: Iterable[Any] | Callable[[np.random.Generator], Iterable[Any]], shrink: str = "") -> Any:
    """Run a check once for each case, whose values fill the check's keyword-only parameters.

    `cases` is a list, or a function that makes them from a generator. `shrink` names the parameters
    that hold one entry for each row, such as "X y": a failing case loses rows while it still fails.
    """

    def decorate(check: Callable[..., None]) -> Callable[..., None]:
        parameters = inspect.signature(check).parameters.values()
        names = [parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]
        fixtures = [parameter for parameter in parameters if parameter.name not in names]

        @lru_cache(maxsize=1)
        def made(seed: str) -> list[Case]:
            values = cases(generator(seed, check.__name__)) if callable(cases) else cases
            return [dict(zip(names, value if len(names) > 1 else [value], strict=True)) for value in values]

        def run(suite: Any, **given: Any) -> None:
            def failure_on(case: Case) -> Failure | None:
                try:
                    check(**given, **deepcopy(case))  # The next student gets the same case, whatever a check does.
                except Unsuitable:
                    pass
                except AssertionError as error:
                    return as_failure(error, suite.runner.last)
                return None

            for case in made(suite.seed):
                if failure := failure_on(case):
                    raise _shrunk(case, failure, shrink.split(), failure_on) if shrink and suite.shrinks else failure

        suite_fixture = inspect.Parameter("suite", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        run.__signature__ = inspect.Signature([suite_fixture, *fixtures])  # type: ignore[attr-defined]
        run.__name__, run.__doc__, run.__module__ = check.__name__, check.__doc__, check.__module__
        return run

    return decorate


def _shrunk(case: Case, failure: Failure, rows: list[str], failure_on: Callable[[Case], Failure | None]) -> Failure:
    if _is_costly(failure):
        return failure
    candidates = _smaller(case, rows)
    for _ in range(SHRINK_TRIES):
        candidate = next(candidates, None)
        if candidate is None:
            break
        try:
            found = failure_on(candidate)
        except Exception:  # The smaller input is outside what the check can judge.
            continue
        if found and _is_costly(found):
            break
        if found:
            failure, candidates = found, _smaller(candidate, rows)
    return failure


def _is_costly(failure: Failure) -> bool:
    return failure.call is not None and failure.call.reply.stopped not in ("", "raised")


def _smaller(case: Case, rows: list[str]) -> Iterator[Case]:
    first = case[rows[0]]
    size = len(first) // 2 if len(first) > SMALL_ENOUGH else 0
    if first.ndim == 2 and first.shape[1] > 2:
        tables = [name for name, value in case.items() if np.shape(value)[1:] == first.shape[1:]]
        for column in range(first.shape[1]):
            yield case | {name: np.delete(case[name], column, axis=1) for name in tables}
    while size:
        for start in range(0, len(first), size):
            yield case | {name: np.delete(case[name], slice(start, start + size), axis=0) for name in rows}
        size //= 2

"""Running one check on many inputs."""

import hashlib
import inspect
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import lru_cache, partial, wraps
from typing import Any

import numpy as np

from ..remote.failure import CourseFault, Failure
from .blaming import blame
from .shrinking import Case, shrunk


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

    def decorate(check: Callable[..., Any]) -> Callable[..., None]:
        parameters = inspect.signature(check).parameters.values()
        names = [parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]
        fixtures = [parameter for parameter in parameters if parameter.name not in names]
        rows = shrink.replace(",", " ").split()
        if not names or not set(rows) <= set(names):
            raise TypeError(f"{check.__name__} needs the parameters of its cases, and of `shrink`, after a `*`")

        @lru_cache(maxsize=1)
        def made(seed: str) -> list[Case]:
            values = cases(generator(seed, check.__name__)) if callable(cases) else listed
            return [dict(zip(names, value if len(names) > 1 else [value], strict=True)) for value in values]

        @wraps(check)  # That keeps its marks, so decorators work in any order.
        def run(*instance: Any, suite: Any, **given: Any) -> None:
            def failure_on(case: Case) -> Failure | None:
                with suite.runner.recording() as calls:
                    try:
                        must_assert(check(*instance, **given, **_copy_of(case)))
                    except BaseException as error:  # What `pytest.fail` raises is no Exception.
                        if failure := blame(error, calls):
                            return failure
                        raise
                if calls:
                    calls[0].opens_a_case = True
                return None

            failures, tried = _failures(made(suite.seed), failure_on, suite.thorough)
            if not tried:
                raise CourseFault("it has no case to try")
            if failures:
                first = min(failures)
                case, failure = made(suite.seed)[first], failures[first]
                if suite.shrinks:
                    small_case, small_failure = shrunk(case, failure, rows, failure_on, suite.runner)
                    if small_case is not case and suite.right_answer_passes(partial(failure_on, small_case)):
                        case, failure = small_case, small_failure
                failure.cases, failure.share_of_cases = failures, len(failures) / tried
                failure.again = partial(failure_on, case)
                raise failure

        suite_fixture = inspect.Parameter("suite", inspect.Parameter.KEYWORD_ONLY)
        run.__signature__ = inspect.Signature([*fixtures, suite_fixture])  # type: ignore[attr-defined]
        return run

    listed = [] if callable(cases) else list(cases)  # An iterator would be empty for the second seed.
    return decorate


def _copy_of(case: Case) -> Case:
    """A case to hand to a check. The next student must get the same, whatever the check does to this one."""
    return {name: _copied(value) for name, value in case.items()}


def _copied(value: Any) -> Any:
    """As deepcopy, and much quicker for the commonest kinds."""
    if type(value) is np.ndarray and not value.dtype.hasobject:
        return value.copy(order="K")
    return value if type(value) in (int, float) else deepcopy(value)


def _failures(
    cases: list[Case], failure_on: Callable[[Case], Failure | None], thorough: bool
) -> tuple[dict[int, Failure], int]:
    """Each case's failure by its place, and how many were tried. Only a `thorough` run goes on after the first."""
    failures: dict[int, Failure] = {}
    tried = 0
    for place, case in enumerate(cases):
        try:
            failure = failure_on(case)
        except Unsuitable:
            continue
        except Exception:
            if failures:  # The check has failed already, so a later case can only tell more about why.
                continue
            raise
        tried += 1
        if failure:
            failures[place] = failure
            is_costly = failure.call and failure.call.reply.is_costly
            if is_costly or not thorough:
                break
    return failures, tried


def must_assert(returned: Any) -> None:
    if returned is not None:
        raise CourseFault("it returns a value, where a check must assert")

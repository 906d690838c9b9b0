"""Proving that each value earns its marks as the whole notebook computes it, since grading runs only a part."""

import pickle
from contextlib import closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..course.assignment import Assignment
from ..course.settings import Settings
from ..errors import LeafmarkError
from ..sandbox.proof import NotConfined
from ..scoring.pool import Pool
from ..selfcheck.remote.failure import CourseFault
from ..selfcheck.remote.runner import Runner

if TYPE_CHECKING:
    from ..scoring.scorer import Scorer


def prove_values(assignment: Assignment, settings: Settings, seed: str, values: dict[str, bytes]) -> None:
    """Raise unless `values` pass their checks. They were pickled by the course's own notebook, never a student's."""
    if not values:
        return
    try:
        with closing(Pool(assignment, settings, seed, failure_of, list(values.items()), size=1)) as pool:
            failures = [(name, failure) for (name, _), failure in pool if failure != ""]
    except NotConfined:
        return prove_values(assignment, replace(settings, unconfined=True), seed, values)
    if failures:
        name, failure = failures[0]
        raise LeafmarkError(
            f"source/{assignment.name}/{assignment.notebook.name} was not built, because the value {name!r} is "
            f"different when the whole notebook runs, and then fails its check ({failure or 'it ended its worker'}). "
            "A student who gave that value would lose its marks. Grading runs only the statements that a value is seen "
            "to depend on, and no drawing code. Make its data in one cell, from a seeded generator of its own, and "
            "let no other cell change the data or the value."
        )


def failure_of(scorer: "Scorer", job: tuple[str, bytes]) -> str:
    """In a worker: the first check that a value fails, or "" if it passes or cannot leave its notebook."""
    name, pickled = job
    try:
        value = pickle.loads(pickled)
    except Exception:  # Such as an instance of one of the notebook's classes.
        return ""
    reading = scorer.assignment.reference
    with closing(Runner(reading, scorer.forks.fork(reading), {name: value})) as runner:
        for check in scorer.suite.checks[name]:
            with suppress(CourseFault):
                if failure := scorer.suite.run(check, runner, shrink=False):
                    return f"{check.name}: {failure}"
    return ""

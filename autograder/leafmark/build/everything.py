"""`leafmark build`."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..scoring.audit import prove_reference
from .leaks import refuse_leaks


def vet(course: Course, assignment: Assignment) -> None:
    """Raise unless the assignment is fit to release."""
    refuse_leaks(assignment)
    prove_reference(assignment, course.settings, course.seed() or TRIAL_SEED)


def build(course: Course, assignments: list[Assignment]) -> None:
    """Nothing is written unless every assignment passes `vet`. The threads only wait for other processes."""
    with ThreadPoolExecutor() as threads:
        vetted = threads.map(partial(vet, course), assignments)
        from .release import write_release  # nbgrader loads meanwhile.
        from .solutions import write_solutions

        list(vetted)
        with course.locked():
            for assignment in assignments:
                write_release(course, assignment)
        list(threads.map(partial(write_solutions, course), assignments))

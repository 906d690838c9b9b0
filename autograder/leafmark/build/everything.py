"""`leafmark build`."""

from concurrent.futures import ThreadPoolExecutor

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..errors import LeafmarkError
from ..scoring.audit import prove_reference
from .leaks import refuse_leaks


def vet(course: Course, assignment: Assignment) -> None:
    """Raise unless the assignment is fit to release."""
    refuse_leaks(assignment)
    prove_reference(assignment, course.settings, course.seed() or TRIAL_SEED)


def build(course: Course, names: list[str]) -> dict[str, LeafmarkError]:
    """Gives why each of those failed that did. Their last release and solutions stay as they were."""
    failed = {}
    with ThreadPoolExecutor() as threads:  # They only wait for other processes.
        trials = {name: threads.submit(_try_out, course, name) for name in names}
        from .release import write_release  # nbgrader loads meanwhile.
        from .solutions import write_solutions

    with course.locked():
        for name, trial in trials.items():
            try:
                assignment, worked = trial.result()
                write_release(course, assignment)
                write_solutions(course, assignment, worked)
            except LeafmarkError as error:
                failed[name] = error
    return failed


def _try_out(course: Course, name: str) -> tuple[Assignment, str]:
    vet(course, assignment := course.assignment(name))
    from .solutions import run_worked_notebook

    return assignment, run_worked_notebook(course, assignment)

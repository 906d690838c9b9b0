"""`leafmark build`."""

from concurrent.futures import ThreadPoolExecutor

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..errors import LeafmarkError
from ..scoring.audit import prove_reference
from .leaks import refuse_leaks
from .values import prove_values


def vet(course: Course, assignment: Assignment) -> None:
    """Raise unless the assignment is fit to release."""
    refuse_leaks(assignment)
    prove_reference(assignment, course.settings, course.seed() or TRIAL_SEED)


def build(course: Course, names: list[str]) -> dict[str, LeafmarkError]:
    """Build these assignments, and give the error of each that failed. Its release and solutions stay as they were."""
    # These load nbgrader, which is slow, so `vet` does without. Threads must not import it side by side.
    from .release import write_release
    from .solutions import run_worked_notebook, write_solutions

    def try_out(name: str) -> tuple[Assignment, str]:
        vet(course, assignment := course.assignment(name))
        worked, values = run_worked_notebook(course, assignment)
        prove_values(assignment, course.settings, course.seed() or TRIAL_SEED, values)
        return assignment, worked

    failed = {}
    with ThreadPoolExecutor() as threads:  # They only wait for other processes.
        trials = {name: threads.submit(try_out, name) for name in names}

    with course.locked():
        for name, trial in trials.items():
            try:
                assignment, worked = trial.result()
                write_release(course, assignment)
                write_solutions(course, assignment, worked)
            except LeafmarkError as error:
                failed[name] = error
    return failed

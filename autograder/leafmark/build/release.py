"""source/ → release/: what nbgrader generates, with the self-check beside it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from .. import selfcheck
from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import files_in, replace_folder, write
from ..gradebook.registering import generated
from ..selfcheck.advice.advising import FINGERPRINTS
from ..selfcheck.program.lesson import SAVED
from .fingerprints import fingerprints
from .leaks import refuse_leaks
from .requirements import REQUIREMENTS, student_requirements
from .traces import DropTraces

CONFTEST = '''"""Lets `pytest` in this folder check your saved notebook."""

from selfcheck.terminal import pytest_configure  # noqa: F401
'''


def write_release(course: Course, assignment: Assignment) -> None:
    """Replace the assignment's folder in release/. A failure leaves it as it was."""
    refuse_leaks(assignment)
    with fresh_release(course, assignment) as folder:
        replace_folder(course.folder("release", assignment.name), folder)


@contextmanager
def fresh_release(course: Course, assignment: Assignment) -> Iterator[Path]:
    """Make a release in a scratch folder, from which it can be moved anywhere in the course."""
    with generated(course, assignment, DropTraces) as folder:
        add_self_check(assignment, folder)
        write(folder / "selfcheck" / FINGERPRINTS, fingerprints(course, assignment))
        if not (folder / REQUIREMENTS).exists():
            write(folder / REQUIREMENTS, student_requirements(assignment))
        yield folder


def add_self_check(assignment: Assignment, folder: Path) -> None:
    for path in files_in(helper := Path(selfcheck.__file__).parent):
        write(folder / "selfcheck" / path.relative_to(helper), path.read_bytes())
    write(folder / "selfcheck" / SAVED.name, json.dumps(asdict(assignment.lesson), indent=1) + "\n")
    write(folder / "conftest.py", CONFTEST)

"""source/ → release/, through nbgrader's own generate_assignment, which also registers the cells in the gradebook."""

import json
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path

from nbgrader.converters import BaseConverter, GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory

from .. import student
from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import files_in, replace_folder, write
from ..errors import LeafmarkError
from ..report.gradebook import open_gradebook
from ..student.lesson import SAVED
from .attachments import DropUnusedAttachments
from .leaks import refuse_leaks
from .registered import bar_stock_autograding, is_registered, reshape

CONFTEST = '''"""Lets `pytest` in this folder check your saved notebook."""

from selfcheck.terminal import pytest_configure  # noqa: F401
'''


def write_release(course: Course, assignment: Assignment) -> None:
    """A failure leaves the last release as it was."""
    refuse_leaks(assignment)
    with fresh_release(course, assignment) as folder:
        replace_folder(course.folder("release", assignment.name), folder)


@contextmanager
def fresh_release(course: Course, assignment: Assignment) -> Iterator[Path]:
    """In a scratch folder, from which it can be moved anywhere in the course."""
    with _generated(course, assignment) as folder:
        for path in files_in(helper := Path(student.__file__).parent):
            write(folder / "selfcheck" / path.relative_to(helper), path.read_bytes())
        write(folder / "selfcheck" / SAVED.name, json.dumps(asdict(assignment.lesson), indent=1) + "\n")
        write(folder / "conftest.py", CONFTEST)
        yield folder


def register(course: Course, assignment: Assignment) -> None:
    """Make sure that the gradebook has the assignment's cells and points."""
    with open_gradebook(course) as gradebook:
        if is_registered(gradebook, assignment):
            bar_stock_autograding(gradebook, assignment)
            return
    with _generated(course, assignment):
        pass


@contextmanager
def _generated(course: Course, assignment: Assignment) -> Iterator[Path]:
    with open_gradebook(course) as gradebook:
        reshape(gradebook, assignment)
    with tempfile.TemporaryDirectory(prefix=".leafmark-build-", dir=course.root) as scratch:
        directory = CourseDirectory(config=course.config)
        directory.root, directory.release_directory = str(course.root), Path(scratch).name
        directory.db_url = course.db_url
        directory.assignment_id, directory.student_id, directory.notebook_id = assignment.name, ".", assignment.name
        directory.ignore = [*directory.ignore, ".*"]  # An editor's hidden copy of the notebook holds the answers.
        log = logging.Logger("generate_assignment", logging.ERROR)
        log.addHandler(errors := _Errors())
        converter = GenerateAssignment(coursedir=directory, config=deepcopy(course.config), log=log)
        converter.preprocessors = [*converter.preprocessors, DropUnusedAttachments]
        try:
            BaseConverter.start(converter)  # GenerateAssignment.start leads back here.
        except NbGraderException as error:
            raise LeafmarkError(f"nbgrader cannot release {assignment.name}: {errors.cause or error}") from None
        with open_gradebook(course) as gradebook:
            bar_stock_autograding(gradebook, assignment)
        yield Path(directory.format_path(directory.release_directory, ".", assignment.name))


class _Errors(logging.Handler):
    """nbgrader logs the cause as a traceback, and raises only "see above"."""

    cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()).startswith("Traceback"):
            self.cause = message.strip().split("\n")[-1]

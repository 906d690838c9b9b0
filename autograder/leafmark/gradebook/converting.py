"""Running one of nbgrader's converters from within Leafmark."""

import glob
import logging
import warnings
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbgrader.converters import BaseConverter, GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from sqlalchemy.exc import SAWarning

from ..course.course import Course
from ..errors import LeafmarkError


def converter_for(kind: Any, course: Course, assignment: str) -> Any:
    """One of nbgrader's converters, set up for an assignment. It logs nothing to the terminal."""
    config = deepcopy(course.config)
    config.Leafmark.unconfined = course.settings.unconfined
    directory = CourseDirectory(config=config)
    directory.root, directory.db_url = str(course.root), course.db_url
    directory.assignment_id, directory.notebook_id, directory.student_id_exclude = assignment, "*", ""
    log = logging.Logger(kind.__name__, logging.ERROR)
    log.addHandler(logging.NullHandler())
    return kind(coursedir=directory, config=config, log=log)


def generator_for(course: Course, assignment: str, scratch: Path) -> Any:
    """nbgrader's generate_assignment, set to write into `scratch`, a folder at the top of the course."""
    converter = converter_for(GenerateAssignment, course, assignment)
    directory = converter.coursedir
    directory.release_directory = scratch.name
    directory.ignore = [*directory.ignore, ".*"]  # An editor's hidden copy of a notebook holds the answers.
    return converter


def generate(converter: Any) -> Path:
    """Run what `generator_for` made, and give the folder of the release."""
    directory = converter.coursedir
    if cause := convert(converter, ".", force=True):
        raise LeafmarkError(f"nbgrader cannot release {directory.assignment_id}: {cause}")
    return Path(directory.format_path(directory.release_directory, ".", directory.assignment_id))


def convert(converter: Any, student: str, force: bool) -> str:
    """Convert one student's work. Gives the cause if that fails."""
    converter.log.addHandler(errors := _Errors(logging.ERROR))
    before = converter.coursedir.student_id, converter.force
    converter.coursedir.student_id, converter.force = glob.escape(student), force
    try:
        with warnings.catch_warnings(action="ignore", category=SAWarning):  # About nbgrader's own queries.
            BaseConverter.start(converter)  # Its own `start` may be the adapter's, which leads back here.
    except NbGraderException as error:
        return errors.cause or errors.first or str(error)
    finally:
        converter.coursedir.student_id, converter.force = before
        converter.log.removeHandler(errors)
    return ""


class _Errors(logging.Handler):
    """Keeps the cause of a failure, which nbgrader logs as a traceback before it raises only "see above"."""

    first = cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.first = self.first or record.getMessage()
        if (message := record.getMessage()).startswith("Traceback"):
            self.cause = message.strip().split("\n")[-1]

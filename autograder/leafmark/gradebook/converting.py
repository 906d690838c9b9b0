"""Running one of nbgrader's converters from within Leafmark."""

import glob
import logging
import warnings
from copy import deepcopy
from typing import Any

from nbgrader.converters import BaseConverter, NbGraderException
from nbgrader.coursedir import CourseDirectory
from sqlalchemy.exc import SAWarning

from ..course.course import Course


def converter_for(kind: Any, course: Course, assignment: str) -> Any:
    """It logs nothing to the terminal."""
    config = deepcopy(course.config)
    config.Leafmark.unconfined = course.settings.unconfined
    directory = CourseDirectory(config=config)
    directory.root, directory.db_url = str(course.root), course.db_url
    directory.assignment_id, directory.notebook_id, directory.student_id_exclude = assignment, "*", ""
    log = logging.Logger(kind.__name__, logging.ERROR)
    log.addHandler(logging.NullHandler())
    return kind(coursedir=directory, config=config, log=log)


def convert(converter: Any, student: str, force: bool) -> str:
    """Convert one student's work. Gives the cause if that fails."""
    converter.log.addHandler(errors := Errors(logging.ERROR))
    before = converter.coursedir.student_id, converter.force
    converter.coursedir.student_id, converter.force = glob.escape(student), force
    try:
        with warnings.catch_warnings(action="ignore", category=SAWarning):  # About nbgrader's own queries.
            BaseConverter.start(converter)
    except NbGraderException as error:
        return errors.cause or errors.first or str(error)
    finally:
        converter.coursedir.student_id, converter.force = before
        converter.log.removeHandler(errors)
    return ""


class Errors(logging.Handler):
    """nbgrader logs the cause as a traceback, and raises only "see above"."""

    first = cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.first = self.first or record.getMessage()
        if (message := record.getMessage()).startswith("Traceback"):
            self.cause = message.strip().split("\n")[-1]

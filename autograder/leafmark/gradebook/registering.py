"""Entering an assignment in the gradebook. nbgrader does that as it generates the student's notebook."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbgrader.converters import BaseConverter, GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import NbGraderPreprocessor

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.shared_text import with_shared_text
from ..errors import LeafmarkError
from .book import open_gradebook
from .converting import Errors
from .registered import bar_stock_autograding, is_registered, reshape


def register(course: Course, assignment: Assignment) -> None:
    """Make sure that the gradebook has the assignment's cells and points."""
    with open_gradebook(course) as gradebook:
        if is_registered(gradebook, assignment):
            bar_stock_autograding(gradebook, assignment)
            return
    with generated(course, assignment):
        pass


@contextmanager
def generated(course: Course, assignment: Assignment, *preprocessors: type) -> Iterator[Path]:
    """Run nbgrader's generate_assignment into a scratch folder, with these `preprocessors` after its own."""
    with open_gradebook(course) as gradebook:
        reshape(gradebook, assignment)
    with tempfile.TemporaryDirectory(prefix=".leafmark-build-", dir=course.root) as scratch:
        directory = CourseDirectory(config=course.config)
        directory.root, directory.release_directory = str(course.root), Path(scratch).name
        directory.db_url = course.db_url
        directory.assignment_id, directory.student_id, directory.notebook_id = assignment.name, ".", assignment.name
        directory.ignore = [*directory.ignore, ".*"]  # An editor's hidden copy of the notebook holds the answers.
        log = logging.Logger("generate_assignment", logging.ERROR)
        log.addHandler(errors := Errors())
        converter = GenerateAssignment(coursedir=directory, config=deepcopy(course.config), log=log)
        converter.preprocessors = [_FillSharedText, *converter.preprocessors, *preprocessors]
        try:
            BaseConverter.start(converter)  # GenerateAssignment.start leads back here.
        except NbGraderException as error:
            raise LeafmarkError(f"nbgrader cannot release {assignment.name}: {errors.cause or error}") from None
        with open_gradebook(course) as gradebook:
            bar_stock_autograding(gradebook, assignment)
        yield Path(directory.format_path(directory.release_directory, ".", assignment.name))


class _FillSharedText(NbGraderPreprocessor):
    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        cell.source = with_shared_text(cell.source)
        return cell, resources

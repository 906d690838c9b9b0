"""Entering an assignment in the gradebook. nbgrader does that as it generates the student's notebook."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nbgrader.preprocessors import NbGraderPreprocessor

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.shared_text import with_shared_text
from .book import open_gradebook
from .converting import generate, generator_for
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
        converter = generator_for(course, assignment.name, Path(scratch))
        converter.coursedir.notebook_id = assignment.name
        for step in ("ClearSolutions", "ClearMarkScheme", "ClearHiddenTests"):
            # With the delimiters of a course's other assignments, the answers would stay in.
            converter.config.pop(step, None)
        converter.preprocessors = [_FillSharedText, *converter.preprocessors, *preprocessors]
        release = generate(converter)
        with open_gradebook(course) as gradebook:
            bar_stock_autograding(gradebook, assignment)
        yield release


class _FillSharedText(NbGraderPreprocessor):
    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        cell.source = with_shared_text(cell.source)
        return cell, resources

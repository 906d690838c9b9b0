"""Everything that Leafmark changes in a running nbgrader."""

from functools import cache
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateSolution
from nbgrader.coursedir import CourseDirectory

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.paths import own_gradebook
from .converters import _replace_start, take_over
from .ordinary import fence_kernels


@cache
def install() -> None:
    take_over()
    fence_kernels()
    _replace_start(GenerateSolution, _generate_solution)
    CourseDirectory._db_url_default = _db_url


def _db_url(directory: Any) -> str:
    return own_gradebook(Path(directory.root), directory.course_id, directory.groupshared)


def _generate_solution(converter: Any, course: Course, assignment: Assignment) -> None:
    from ..build.solutions import write_solution_folder

    folder = course.folder("solution", assignment.name)
    if (top := course.top_folder("solution")) != course.root:
        course.close_folder(top)
    if folder.exists() and not converter.force:
        converter.log.info("Skipping existing solution: %s. Add --force to replace it.", folder)
        return
    with course.locked():
        write_solution_folder(course, assignment)
    converter.log.info("Wrote %s", folder)

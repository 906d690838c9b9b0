"""Making nbgrader say when the exchange has an older release, since generating an assignment sends nothing."""

from fnmatch import fnmatchcase
from typing import Any

from nbgrader.converters import GenerateAssignment

from ..build.released import exchange_notice
from ..course.course import course_of


def tell_of_old_releases() -> None:
    converter_class: Any = GenerateAssignment
    generate = converter_class.start

    def start(converter: Any) -> None:
        generate(converter)
        course, pattern = course_of(converter), converter.coursedir.assignment_id.rstrip("/")
        for folder in course.folders("release"):
            if fnmatchcase(folder.name, pattern) and (notice := exchange_notice(course, folder.name)):
                converter.log.warning("%s", notice)

    converter_class.start = start

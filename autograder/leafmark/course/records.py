"""The small JSON files that Leafmark keeps beside the gradebook. Each says which format it has."""

import json
from pathlib import Path
from typing import Any

from ..errors import LeafmarkError
from .course import Course
from .files import write

MARKS_FOLDER = ".leafmark-marks"
# What reading a JSON file, or taking its fields, raises if the file is damaged.
DAMAGED = (ValueError, KeyError, TypeError, AttributeError)


def read_record(path: Path, newest_format: int) -> dict[str, Any]:
    """Its fields, without "format". A file from a newer Leafmark is refused."""
    fields: dict[str, Any] = json.loads(path.read_bytes())
    if fields.pop("format") > newest_format:
        raise LeafmarkError(f"{path} was written by a newer Leafmark. Upgrade Leafmark to use it.")
    return fields


def write_record(course: Course, path: Path, format: int, fields: dict[str, Any], indent: int | None = None) -> None:
    """Write it, in a folder of the course that is closed to other accounts."""
    course.private_folder(path.relative_to(course.root).parts[0])
    write(path, json.dumps({"format": format} | fields, indent=indent), 0o660)

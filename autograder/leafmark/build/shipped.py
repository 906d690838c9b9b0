"""The lessons that come with Leafmark, and how a course's copy of one compares with them."""

import json
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from .. import PACKAGE
from ..course.course import CHECKS, Course
from ..course.files import digest, files_in

# For each earlier release, the `lesson_digest` of each of its lessons.
EARLIER = Path(__file__).with_name("earlier_lessons.json")


class Copy(Enum):
    ABSENT = auto()
    CURRENT = auto()
    EARLIER = auto()  # Just as an earlier release shipped it.
    EDITED = auto()
    UNRELATED = auto()  # An ordinary assignment has the lesson's name.


def starter() -> Path:
    """The shipped course. A wheel carries it inside the package; in a checkout, the package is inside it."""
    return PACKAGE / "starter" if (PACKAGE / "starter").is_dir() else PACKAGE.parents[1]


def shipped_names() -> list[str]:
    return [folder.name for folder in sorted((starter() / CHECKS).glob("*/")) if files_in(folder)]


def compare(course: Course, name: str) -> Copy:
    source, checks = course.folder("source", name), course.root / CHECKS / name
    if not checks.exists():
        return Copy.UNRELATED if source.exists() or course.students("submitted", name) else Copy.ABSENT
    found = lesson_digest(source, checks)
    if found == lesson_digest(starter() / "source" / name, starter() / CHECKS / name):
        return Copy.CURRENT
    earlier = [lessons.get(name) for lessons in json.loads(EARLIER.read_bytes()).values()]
    return Copy.EARLIER if found in earlier else Copy.EDITED


def lesson_digest(source: Path, checks: Path) -> str:
    """A digest that changes with any edit, but not when a notebook is run or git changes line ends."""
    parts: list[str | bytes] = []
    for folder in (source, checks):
        for path in files_in(folder):
            parts += [path.relative_to(folder).as_posix(), _content(path)]
    return digest(parts)


def _content(path: Path) -> str | bytes:
    data = path.read_bytes()
    if path.suffix == ".ipynb":
        with suppress(ValueError, LookupError, TypeError):  # A broken notebook counts by its bytes.
            cells = [
                [cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("nbgrader"), cell.get("attachments")]
                for cell in json.loads(data)["cells"]
            ]
            return json.dumps(cells, sort_keys=True)
    return data.replace(b"\r\n", b"\n")

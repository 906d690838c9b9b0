"""What a submission to an ordinary nbgrader assignment must not reach."""

import os
import re
import site
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jupyter_core import paths as jupyter
from sqlalchemy import make_url

from .. import PACKAGE
from ..build.shipped import starter
from ..course.course import CHECKS, SEED, Course, NbgraderStep
from ..course.paths import GRADEBOOK, stray_gradebook
from ..sandbox.fenced import Fence

STEPS: list[NbgraderStep] = ["submitted", "autograded", "feedback", "solution"]
NAMES = [
    *STEPS,
    *["solutions", str(CHECKS), ".leafmark-*", f"{GRADEBOOK}*"],
    *["attempts", "exchange", "reports", "marking", "downloaded", "leafmark-demo"],
]
# The headings of nbgrader's export, Canvas's gradebook and Moodle's worksheet.
GRADE_SHEET = re.compile(rb"assignment\W+duedate|SIS User ID|Maximum grade", re.I)


def fence_for(course: Course, assignment: str, student: str) -> Fence:
    is_installed = starter().is_relative_to(PACKAGE)
    shipped = [starter()] if is_installed else [*_of_any_course(starter()), starter() / "tests", starter() / "dist"]
    # They hold the token of the server that formgrader runs in.
    server = [Path(jupyter.jupyter_runtime_dir()), Path(jupyter.jupyter_config_dir())]
    # Whoever can change what the grader runs can reach all the rest.
    python = [sys.prefix, sys.base_prefix, site.getusersitepackages()]
    settings = [*jupyter.jupyter_config_path(), *jupyter.jupyter_path()]
    return Fence(
        hidden=[*_of_this_course(course), *_of_neighbours(course), *shipped, *server],
        read_only=[*map(Path, python + settings), PACKAGE, *course.root.glob("*.py"), *course.folders("release")],
        listable=[PACKAGE.parent] if is_installed else [],
        readable=[course.folder("submitted", assignment, student)],
        own=[course.folder("autograded", assignment, student)],
    )


def _of_this_course(course: Course) -> Iterator[Path]:
    """The course's private files and folders, wherever its settings put them."""
    yield from _of_any_course(course.root, with_source=False)
    # An ordinary assignment's data files stay within reach.
    yield from (course.folder("source", name) for name in course.assignment_names())
    yield from (path for folder in course.folders("source") for path in folder.rglob("*.ipynb"))
    for step in STEPS:
        top = course.top_folder(step)
        yield from course.folders(step) if top == course.root else [top]
    yield course.root / course.config.Exchange.get("root", "exchange")
    yield Path(course.config.Exchange.get("cache") or Path(jupyter.jupyter_data_dir(), "nbgrader_cache"))
    if (url := make_url(course.db_url)).get_backend_name() == "sqlite" and url.database:
        yield course.root / url.database
    yield from filter(None, [stray_gradebook(course.root, course.id)])


def _of_neighbours(course: Course) -> Iterator[Path]:
    """Those of the courses beside it, since last year's course has the same answers."""
    with suppress(OSError):
        for folder in course.root.parent.iterdir():
            if folder != course.root and os.path.exists(folder / SEED):
                yield from _of_any_course(folder)


def _of_any_course(root: Path, with_source: bool = True) -> Iterator[Path]:
    """The private files and folders of a course, under their usual names."""
    yield from (path for name in NAMES for path in root.glob(name))
    yield from (folder / ".git" for folder in [root, *root.parents])
    yield from filter(_holds_work_or_marks, [*root.glob("*.zip"), *root.glob("*.csv")])
    if with_source:
        yield root / "source"


def _holds_work_or_marks(path: Path) -> bool:
    """An LMS download, a Gradescope autograder or a grade sheet. Other such files are the course's data."""
    with suppress(OSError, zipfile.BadZipFile), path.open("rb") as file:
        if path.suffix == ".csv":
            return bool(GRADE_SHEET.search(file.read(1000).replace(b"\0", b"")))
        return any(name.lower().endswith(".ipynb") for name in zipfile.ZipFile(file).namelist())
    return False

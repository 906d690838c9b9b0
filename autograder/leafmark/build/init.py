"""A new course, from the shipped lessons or from an earlier course."""

import re
from collections.abc import Callable
from pathlib import Path

from ..course.configuration import CONFIG
from ..course.course import CHECKS, Course, open_course
from ..course.files import PRIVATE, files_in, write
from ..course.paths import start_gradebook
from ..errors import LeafmarkError
from .joining import make_exchange
from .release import write_release
from .shipped import starter

# Made now, so that whatever is put in them later is closed to other accounts.
PRIVATE_FOLDERS = ["source", "autograder", "solutions", "release", "submitted", "autograded", "feedback"]
NOT_FOR_GIT = """.leafmark-* gradebook.db* submitted/ attempts/ autograded/ feedback/ exchange/ handouts/
    marking/ reports/ /solution/ /*.csv /*.zip __pycache__/ .ipynb_checkpoints/"""


def init(folder: Path, earlier: Path | None = None, only: str = "", warn: Callable[[str], None] = print) -> Course:
    """Make a course from the shipped lessons, or from `earlier` without its data. `only` releases one assignment."""
    is_empty = folder.is_dir() and all(path.name in (".git", ".venv") for path in folder.iterdir())
    if folder.exists() and not is_empty:
        raise LeafmarkError(f"{folder} exists and is not an empty folder. Choose a new name for the course.")
    origin = open_course(earlier).root if earlier else starter()
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)  # Until something is released through the exchange.
    for name in PRIVATE_FOLDERS:
        (folder / name).mkdir(0o700)
    make_exchange(folder)
    for part in ("source", CHECKS, "solutions"):
        for path in files_in(origin / part):
            write(folder / path.relative_to(origin), path.read_bytes())
    course_id = re.sub(r"[^\w.-]+", "-", folder.resolve().name)
    config = re.sub(
        r"(?m)^(c\.CourseDirectory\.course_id = ).*", rf'\1"{course_id}"', (origin / CONFIG).read_text("utf-8")
    )
    write(folder / CONFIG, config, PRIVATE)
    if earlier:  # Its settings may name a plug-in.
        for module in set(origin.glob("*.py")) - {origin / CONFIG}:
            write(folder / module.name, module.read_bytes(), PRIVATE)
    write(folder / ".gitignore", "\n".join(NOT_FOR_GIT.split()) + "\n", PRIVATE)
    start_gradebook(folder)
    course = open_course(folder)
    if course.root != folder.resolve() or (earlier and course.db_url == open_course(earlier).db_url):
        raise LeafmarkError(
            f"{folder / CONFIG} still points at the earlier course. Edit it, then run `leafmark build`."
        )
    course.make_seed()
    for name in [only] if only else course.assignment_names():
        try:
            write_release(course, course.assignment(name))
        except LeafmarkError as error:
            if not earlier:
                raise
            warn(f"{name} was copied, but has no release yet. {error}")
    return course

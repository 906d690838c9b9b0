"""What to post on an LMS for an ordinary nbgrader assignment."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from ..course.configuration import importing_from
from ..course.course import Course
from ..course.files import files_in, replace_folder, write, zipped
from ..errors import LeafmarkError
from ..gradebook.book import open_gradebook
from ..gradebook.converting import generate, generator_for


def write_ordinary_handout(course: Course, name: str, folder: Path, warn: Callable[[str], None]) -> Path:
    """A zip of what nbgrader generates from source/ now. A release that exists is the instructor's, and stays."""
    release = course.folder("release", name)
    with course.locked(), tempfile.TemporaryDirectory(prefix=".leafmark-build-", dir=course.root) as scratch:
        fresh = _generate(course, name, Path(scratch))
        files = {path.relative_to(fresh).as_posix(): path.read_bytes() for path in files_in(fresh)}
        if not release.exists():
            replace_folder(release, fresh)
    if extra := sorted({path.relative_to(release).as_posix() for path in files_in(release)} - files.keys()):
        warn(f"The handout is made from source/, so it lacks these files of {release}: {', '.join(extra)}")
    write(archive := folder / f"{name}.zip", zipped((f"{name}/{file}", data) for file, data in files.items()))
    return archive


def _generate(course: Course, name: str, scratch: Path) -> Path:
    with open_gradebook(course), importing_from(course.root):
        fresh = generate(generator_for(course, name, scratch))
    if not fresh.is_dir():
        raise LeafmarkError(f"{course.folder('source', name)} holds no notebook.")
    return fresh

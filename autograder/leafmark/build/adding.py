"""Putting a shipped lesson into a course. Whatever it takes the place of is kept."""

import shutil
from itertools import count
from pathlib import Path

from ..course.course import CHECKS, Course
from ..course.files import files_in, write
from ..errors import LeafmarkError
from .joining import exchange_folder
from .release import write_release
from .shipped import Copy, compare, starter

REPLACED = ".leafmark-replaced"


def add_lesson(course: Course, name: str, replace: bool = False) -> str:
    """Add or update a lesson, and say what happened. Without `replace`, neither an edit nor a mark is touched."""
    copy = compare(course, name)
    how = f"`leafmark add {name} --replace` takes the shipped one, and keeps yours in {REPLACED}/."
    if copy is Copy.UNRELATED:
        raise LeafmarkError(f"The course has another assignment called {name}, which was left as it is.")
    if copy is Copy.CURRENT:
        if not course.folder("release", name).exists():
            write_release(course, course.assignment(name))
        return "is the same as the shipped one."
    if copy is Copy.EDITED and not replace:
        return f"differs from the shipped one and from earlier releases, so your edits were left alone. {how}"
    in_use = copy is not Copy.ABSENT and _students_may_have(course, name)
    if in_use and not replace:
        return f"is an older version, unedited. Students may have it, so it was left as it is. {how}"

    kept = _install(course, name)
    words = "was added." if copy is Copy.ABSENT else "is now the shipped one."
    if kept.exists():
        words += f" What was there is in {kept.relative_to(course.root)}/."
    if in_use:
        words += " Students who have the old one need it released again."
    if course.students("autograded", name):
        words += f" Its marks are not final until you regrade: see `leafmark grade {name} --dry-run` first."
    return words


def _students_may_have(course: Course, name: str) -> bool:
    exchange = exchange_folder(course)
    if exchange is None or course.students("submitted", name) or course.students("autograded", name):
        return True
    in_exchange = [exchange / course.id / "outbound" / name, exchange / "outbound" / name]
    return any(path.exists() for path in in_exchange) or any(course.root.glob(f"handouts/{name}[.-]*"))


def _install(course: Course, name: str) -> Path:
    """Copy a lesson in and release it. Gives the folder that holds what was in the way; a failure puts that back."""
    places = {Path("source", name): course.folder("source", name), CHECKS / name: course.root / CHECKS / name}
    for ending in (".ipynb", ".py", ".fingerprints.json", "-files"):
        places[Path("solutions", name + ending)] = course.solutions / (name + ending)
    places[Path("release", name)] = course.folder("release", name)
    numbered = (course.root / REPLACED / f"{name}-{number}" for number in count(1))
    kept = next(folder for folder in numbered if not folder.exists())

    course.private_folder(CHECKS.parts[0])
    course.private_folder(course.solutions.name)
    cleared = []
    try:
        for part, place in places.items():
            if place.exists():
                course.private_folder(REPLACED)
                _move(place, kept / part)
            cleared.append(part)
        for part, place in places.items():
            if part.parts[0] != "release":  # That is made here, with the course's settings.
                _copy(course, starter() / part, place)
        write_release(course, course.assignment(name))
    except BaseException:
        for part in cleared:
            _remove(places[part])
            if (kept / part).exists():
                _move(kept / part, places[part])
        raise
    return kept


def _copy(course: Course, shipped: Path, place: Path) -> None:
    """Copy a file or folder, closed to other accounts: it holds answers, and the course's folders may be open."""
    if shipped.is_file():
        write(place, shipped.read_bytes(), 0o660 if course.is_shared else 0o600)
    elif shipped.is_dir():
        course.close_folder(place)
        for path in files_in(shipped):
            write(place / path.relative_to(shipped), path.read_bytes())


def _move(old: Path, new: Path) -> None:
    new.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(old, new)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)

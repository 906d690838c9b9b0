"""Earlier attempts, and the ledger of who an imported student is in their LMS. Both live in attempts/."""

import json
from dataclasses import asdict, dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path

from ..course.course import Course
from ..course.files import write
from ..errors import LeafmarkError
from .receipt import newest_in

FOLDER = "attempts"
FORMAT = 2


@dataclass
class Origin:
    system: str  # "Canvas", "Moodle" or "plain"
    key: str  # Canvas's user id, Moodle's participant id, or the name of the folder or notebook.
    name: str
    prefix: str = ""  # How the download named the current attempt. Feedback goes back under it.
    order: int = 0  # Of the current attempt, where the LMS tells.
    seen: list[str] = field(default_factory=list)  # Digests of the attempts imported so far; the current one is last.
    file: str = ""  # The name in Canvas of the file that `prefix` stands for.


def replace_submission(course: Course, assignment: str, student: str, staged: Path) -> None:
    folder = course.folder("submitted", assignment, student)
    if folder.exists():
        keep_attempt(course, assignment, student, folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    staged.rename(folder)


def keep_attempt(course: Course, assignment: str, student: str, folder: Path) -> None:
    home = course.private_folder(FOLDER) / student / assignment
    home.mkdir(parents=True, exist_ok=True)
    folder.rename(next(path for number in count(1) if not (path := home / str(number)).exists()))


def last_collected(course: Course, assignment: str, student: str) -> datetime | None:
    """The time of the hand-in that `collect` took last, even if imported work, which has no time, has replaced it."""
    if time := newest_in(course.folder("submitted", assignment, student)):
        return time
    kept = (course.root / FOLDER / student / assignment).glob("[0-9]*")
    return max(filter(None, map(newest_in, kept)), default=None)


def set_aside_folder(course: Course, assignment: str, student: str, account: int) -> Path:
    """Where the last hand-in that another account sent under this student's id is kept."""
    return course.private_folder(FOLDER) / student / assignment / f"set-aside-from-account-{account}"


def read_ledger(course: Course, assignment: str) -> dict[str, Origin]:
    path = _ledger(course, assignment)
    if not path.exists():
        return {}
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise LeafmarkError(f"{path} was written by a newer Leafmark. Upgrade Leafmark to use it.")
        return {student: Origin(**origin) for student, origin in data["students"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise LeafmarkError(f"{path} is damaged. Restore it, or delete it and import the download again.") from None


def write_ledger(course: Course, assignment: str, ledger: dict[str, Origin]) -> None:
    course.private_folder(FOLDER)
    students = {student: asdict(origin) for student, origin in ledger.items()}
    write(_ledger(course, assignment), json.dumps({"format": FORMAT, "students": students}, indent=1), 0o660)


def _ledger(course: Course, assignment: str) -> Path:
    return course.root / FOLDER / f".{assignment}.json"  # No student's id starts with a dot.

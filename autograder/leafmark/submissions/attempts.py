"""Earlier attempts, and the ledger of who an imported student is in their LMS. Both live in attempts/."""

from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import StrEnum
from itertools import count
from pathlib import Path

from ..course.course import Course
from ..course.records import DAMAGED, read_record, write_record
from ..errors import LeafmarkError
from .receipt import newest_in

FOLDER = "attempts"
FORMAT = 2


class System(StrEnum):
    """Where a download or a grade sheet comes from."""

    CANVAS = "Canvas"
    MOODLE = "Moodle"
    PLAIN = "plain"  # A folder or a notebook for each student.


@dataclass
class Origin:
    """One student's entry in the ledger: who they are in the LMS, and what was imported for them."""

    system: System
    key: str  # Canvas's user id, Moodle's participant id, or the name of the folder or notebook.
    name: str
    prefix: str = ""  # How the download named the current attempt. Feedback goes back under it.
    order: int = 0  # Of the current attempt, where the LMS tells.
    seen: list[str] = field(default_factory=list)  # Digests of the attempts imported so far; the current one is last.
    file: str = ""  # The name in Canvas of the file that `prefix` stands for.

    def __post_init__(self) -> None:
        self.system = System(self.system)  # The ledger has it as text.


def replace_submission(course: Course, assignment: str, student: str, staged: Path) -> None:
    folder = course.folder("submitted", assignment, student)
    if folder.exists():
        keep_attempt(course, assignment, student, folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    staged.rename(folder)


def keep_attempt(course: Course, assignment: str, student: str, folder: Path) -> None:
    home = course.private_folder(FOLDER) / student / assignment
    home.mkdir(parents=True, exist_ok=True)
    places = (home / str(number) for number in count(1))
    folder.rename(next(place for place in places if not place.exists()))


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
        data = read_record(path, FORMAT)
        return {student: Origin(**origin) for student, origin in data["students"].items()}
    except DAMAGED:
        raise LeafmarkError(f"{path} is damaged. Restore it, or delete it and import the download again.") from None


def write_ledger(course: Course, assignment: str, ledger: dict[str, Origin]) -> None:
    students = {student: asdict(origin) for student, origin in ledger.items()}
    write_record(course, _ledger(course, assignment), FORMAT, {"students": students}, indent=1)


def _ledger(course: Course, assignment: str) -> Path:
    return course.root / FOLDER / f".{assignment}.json"  # No student's id starts with a dot.

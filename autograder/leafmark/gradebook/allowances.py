"""One student's exceptions that nbgrader's gradebook has no place for: an excuse, and an extension granted early."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from ..course.course import Course
from ..course.files import write
from ..errors import LeafmarkError
from .hand_marks import FOLDER

FORMAT = 1


@dataclass(frozen=True)
class Allowance:
    excused: bool = False
    extension_seconds: float = 0  # Kept here only until the gradebook has a submission to carry it.


class Allowances:
    """Those of one assignment."""

    def __init__(self, course: Course, assignment: str) -> None:
        self.course, self.folder = course, course.root / FOLDER / assignment / "allowances"

    def of(self, student: str) -> Allowance:
        path = self._path(student)
        if not path.exists():
            return Allowance()
        try:
            data = json.loads(path.read_bytes())
            if data["format"] > FORMAT:
                raise LeafmarkError(f"{path} was written by a newer Leafmark. Upgrade Leafmark to use it.")
            return Allowance(bool(data["excused"]), float(data["extension_seconds"]))
        except (ValueError, KeyError, TypeError):
            raise LeafmarkError(f"{path} is damaged. Delete it, then excuse or extend {student} again.") from None

    def set(self, student: str, allowance: Allowance) -> None:
        if allowance == Allowance():
            self._path(student).unlink(missing_ok=True)
        else:
            self.course.private_folder(FOLDER)
            write(self._path(student), json.dumps({"format": FORMAT} | asdict(allowance)), 0o660)

    def excused(self) -> list[str]:
        return [path.stem for path in self.folder.glob("*.json") if self.of(path.stem).excused]

    def _path(self, student: str) -> Path:
        return self.folder / f"{student}.json"

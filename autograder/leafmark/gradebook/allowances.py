"""One student's exceptions that nbgrader's gradebook has no place for: an excuse, and an extension granted early."""

from dataclasses import asdict, dataclass
from pathlib import Path

from ..course.course import Course
from ..course.records import DAMAGED, MARKS_FOLDER, read_record, write_record
from ..errors import LeafmarkError

FORMAT = 1


@dataclass(frozen=True)
class Allowance:
    excused: bool = False
    extension_seconds: float = 0  # Kept here only until the gradebook has a submission to carry it.


class Allowances:
    """Each student's Allowance for one assignment."""

    def __init__(self, course: Course, assignment: str) -> None:
        self.course, self.folder = course, course.root / MARKS_FOLDER / assignment / "allowances"

    def of(self, student: str) -> Allowance:
        path = self._path(student)
        if not path.exists():
            return Allowance()
        try:
            data = read_record(path, FORMAT)
            return Allowance(bool(data["excused"]), float(data["extension_seconds"]))
        except DAMAGED:
            raise LeafmarkError(f"{path} is damaged. Delete it, then excuse or extend {student} again.") from None

    def set(self, student: str, allowance: Allowance) -> None:
        if allowance == Allowance():
            self._path(student).unlink(missing_ok=True)
        else:
            write_record(self.course, self._path(student), FORMAT, asdict(allowance))

    def excused(self) -> list[str]:
        return [path.stem for path in self.folder.glob("*.json") if self.of(path.stem).excused]

    def _path(self, student: str) -> Path:
        return self.folder / f"{student}.json"

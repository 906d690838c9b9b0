"""What nbgrader last ran for a student of an ordinary assignment. It keeps no such note itself."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ..course.course import Course
from ..course.files import digest, files_in
from ..course.records import DAMAGED, MARKS_FOLDER, read_record, write_record
from ..submissions.files import SIDECARS

FORMAT = 1


@dataclass(frozen=True)
class Run:
    """The work and tests that nbgrader last ran. The default fits no work, so it stands for a run that never ended."""

    work: str = ""  # Digests.
    tests: str = ""
    failure: str = ""  # Why nbgrader gave up.
    drawn: str = ""  # Of the marks that the feedback shows.


def work_digest(folder: Path) -> str:
    """A digest of all of a student's files, since any can bear on a notebook that is run whole."""
    names = [path.relative_to(folder).as_posix() for path in files_in(folder)]
    return digest(part for name in names if name not in SIDECARS for part in (name, (folder / name).read_bytes()))


def read_run(course: Course, assignment: str, student: str) -> Run | None:
    """The student's last Run. None for work that was not graded, or was graded without Leafmark."""
    path = _path(course, assignment, student)
    if not path.exists():
        return None
    with suppress(*DAMAGED):
        return Run(**read_record(path, FORMAT))
    return Run()


def write_run(course: Course, assignment: str, student: str, run: Run) -> None:
    write_record(course, _path(course, assignment, student), FORMAT, asdict(run))


def _path(course: Course, assignment: str, student: str) -> Path:
    return course.root / MARKS_FOLDER / assignment / "runs" / f"{student}.json"

"""What marks depend on besides the work: the course, and the engine.

A changed course makes stored marks stale at once. A changed engine only makes the next `grade` work them out again.
"""

import hashlib
import json
import os
from functools import cached_property
from pathlib import Path

from .. import MARKING, PACKAGE
from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import digest, files_in
from ..scoring.result import Result, read_result
from ..submissions.files import submission_digest

NOT_LIMITS = ("late_percent_per_day", "unconfined", "download_mb")
# Format 1 mixed the settings, spelt out in full, and the engine's files into the course's digest.
FORMAT_1_ENGINE = Path(__file__).with_name("format_1_engine.txt")
FORMAT_1_SETTINGS = {
    "unconfined": False, "run_as": "", "call_seconds": 2.0, "function_seconds": 10.0, "idle_seconds": 3.0,
    "wall_seconds": 120.0, "memory_mb": 1000, "output_mb": 20, "disk_mb": 50, "result_items": 100_000,
    "result_depth": 100, "code_mb": 2, "file_mb": 100, "archive_mb": 200, "files": 5000, "download_mb": 20_000,
    "late_percent_per_day": 0,
}  # fmt: skip


class Versions:
    def __init__(self, course: Course, assignment: Assignment, seed: str) -> None:
        self.assignment, self.seed = assignment, seed
        self.chosen = dict(course.config.Leafmark)  # A default is the engine's, and an upgrade may change it.

    def same_course(self, result: Result) -> bool:
        """Whether the checks, lesson, limits and seed are those that gave this Result."""
        return result.course_digest == (self.course if result.engine_digest else self._format_1)

    def up_to_date(self, result: Result, work_digest: str) -> bool:
        """Whether grading the work again could tell nothing new."""
        made_by = result.work_digest, result.course_digest, result.engine_digest
        return made_by == (work_digest, self.course, self.engine) and not result.disturbed

    @cached_property
    def course(self) -> str:
        assignment = self.assignment
        limits = {name: value for name, value in self.chosen.items() if name not in NOT_LIMITS}
        # The notebook counts by its cells, so that running and saving it changes nothing.
        cells = [
            [cell["cell_type"], "".join(cell["source"]), cell.get("metadata", {}).get("nbgrader", {}).get("grade_id")]
            for cell in json.loads(assignment.notebook.read_bytes())["cells"]
        ]
        lesson = json.dumps([limits, cells, assignment.lesson.points], sort_keys=True)
        return digest([self.seed, lesson, *_parts([assignment.source, assignment.checks], assignment.notebook)])

    @cached_property
    def engine(self) -> str:
        return digest(_parts([PACKAGE / part for part in MARKING]))

    @cached_property
    def _format_1(self) -> str:
        """The digest that the release which wrote format 1 would give the course as it is now."""
        limits = FORMAT_1_SETTINGS | {name: value for name, value in self.chosen.items() if name in FORMAT_1_SETTINGS}
        limits |= {"unconfined": False, "late_percent_per_day": 0}
        settings = "Settings(" + ", ".join(f"{name}={value!r}" for name, value in limits.items()) + ")"
        total = hashlib.sha256()
        for part in (self.seed, settings, *_parts([self.assignment.source, self.assignment.checks])):
            total.update(hashlib.sha256(os.fsencode(part)).digest())
        for content, path in map(str.split, FORMAT_1_ENGINE.read_text().splitlines()):
            total.update(hashlib.sha256(path.partition("/")[2].encode()).digest() + bytes.fromhex(content))
        return total.hexdigest()


def stored_result(course: Course, assignment: str, student: str) -> Result | None:
    """A student's Result. One of format 1 gets today's digest of its work, which covers documents too."""
    result = read_result(course.folder("autograded", assignment, student))
    work = course.folder("submitted", assignment, student)
    if result is None or result.engine_digest or not work.exists():
        return result
    if result.work_digest == submission_digest(work, course.settings, with_documents=False):
        result.work_digest = submission_digest(work, course.settings)
    return result


def _parts(folders: list[Path], leave_out: Path | None = None) -> list[str | bytes]:
    files = [(folder, path) for folder in folders for path in files_in(folder) if path != leave_out]
    return [part for folder, path in files for part in (str(path.relative_to(folder)), path.read_bytes())]

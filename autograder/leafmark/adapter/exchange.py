"""nbgrader's exchange, made safe against what a student can put in it."""

import glob
import itertools
import os
import pwd
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from nbgrader.exchange import default
from nbgrader.utils import notebook_hash

from ..course.course import course_of
from ..course.files import write
from ..lms.attempts import replace_submission
from ..read.entry import IS_LINK
from ..read.files import SECRET, TIMESTAMP, sidecar
from ..read.incoming import Incoming, folder_files, refusal, stage
from ..report.late import parse_time, submitted_at
from ..text import printable


class ReleaseAssignment(default.ExchangeReleaseAssignment):
    """Students must pass through the course to reach an exchange that lies inside it."""

    def copy_files(self) -> None:
        super().copy_files()
        course_of(self).open_way_to(Path(self.root).resolve())


class Collect(default.ExchangeCollect):
    """Follows no link, keeps earlier attempts, and goes on past a submission that fails."""

    def _path_to_record(self, path: str) -> dict[str, Any]:
        name = os.path.basename(path)
        student, assignment, time, *_ = name.split("+")
        with suppress(ValueError, OverflowError):
            if assignment == self.coursedir.assignment_id and student.isprintable() and not student.startswith("."):
                return {"username": student, "filename": name, "timestamp": parse_time(time), "time": time}
        self.log.warning("Skipping %s, whose name nbgrader did not make.", printable(name))
        return {"username": "", "timestamp": datetime.min}

    def copy_files(self) -> None:
        records = [record for record in self.src_records if record["username"]]
        self.log.info("Processing %d submissions of %s", len(records), self.coursedir.assignment_id)
        course = course_of(self)
        for record in records:
            student, source = record["username"], Path(self.inbound_path, record["filename"])
            folder = course.folder("submitted", self.coursedir.assignment_id, student)
            try:
                if folder.exists() and not self._replaces(folder, record["timestamp"]):
                    self.log.info(
                        "Already collected%s: %s", "" if self.update else " (--update takes newer work)", student
                    )
                    continue
                self._check_owner(source, student)
                staged = stage(self._files(source, course.settings.files), folder.parent, course.settings)
                shutil.rmtree(staged / TIMESTAMP, ignore_errors=True)
                write(staged / TIMESTAMP, record["time"])
                replace_submission(course, self.coursedir.assignment_id, student, staged)
                self.log.info("Collected: %s", student)
            except OSError as error:
                self.log.error("The submission of %s could not be collected: %s", student, printable(str(error)))

    def _files(self, source: Path, most: int) -> list[Incoming]:
        problem = IS_LINK if source.is_symlink() else "" if source.is_dir() else "it is not a folder"
        try:
            found = [] if problem else list(itertools.islice(folder_files(source), 20 * most))
        except (OSError, RecursionError) as error:
            problem = f"its folder cannot be read ({getattr(error, 'strerror', 'too deep')})"
        if problem:
            return [Incoming(f"{self.coursedir.assignment_id}.ipynb", 0, lambda: refusal(problem))]
        return [
            file for file in found if not {"feedback", "__pycache__", ".ipynb_checkpoints"} & {*file.name.split("/")}
        ]

    def _replaces(self, folder: Path, time: datetime) -> bool:
        old = submitted_at(folder)
        return bool((self.update and (old is None or time > old)) or (self.before_duedate and time != old))

    def _check_owner(self, source: Path, student: str) -> None:
        owner = source.lstat().st_uid
        with suppress(KeyError):
            if pwd.getpwnam(student).pw_uid == owner:
                return
        if self.check_owner:
            self.log.warning(
                "%s claims to be from %s, but belongs to account %d.", printable(source.name), student, owner
            )


class ReleaseFeedback(default.ExchangeReleaseFeedback):
    """Work that was imported from an LMS has no secret, and must not stop the others' feedback."""

    src_path: str

    def copy_files(self) -> None:
        for folder in sorted(glob.glob(self.src_path)):
            if all(Path(folder, name).exists() for name in (SECRET, TIMESTAMP)):
                self.src_path = glob.escape(folder)
                super().copy_files()
            else:
                self.log.warning("Skipping %s, which did not come through the exchange.", printable(folder))


class FetchFeedback(default.ExchangeFetchFeedback):
    """nbgrader finds feedback by the submitted .ipynb files, so a zip or a script would get none."""

    def init_src(self) -> None:
        super().init_src()
        found = {timestamp for _, timestamp, _ in self.feedback_files}
        for folder in Path(self.cache_path).glob(f"*+{self.coursedir.assignment_id or '*'}+*"):
            _, assignment, timestamp = folder.name.split("+")
            if timestamp not in found and (secret := sidecar(folder, SECRET)):
                page = Path(self.outbound_path, notebook_hash(secret=secret, notebook_id=assignment) + ".html")
                if page.exists():
                    self.feedback_files.append((assignment, timestamp, str(page)))

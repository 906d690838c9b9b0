"""nbgrader's exchange, made safe against what a student can put in it."""

import glob
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any

from dateutil.tz import gettz
from nbgrader.exchange import default
from nbgrader.utils import notebook_hash

from ..course.course import Course, course_of
from ..errors import LeafmarkError
from ..gradebook.book import open_book
from ..pages.feedback import write_feedback
from ..submissions.collecting import Collector
from ..submissions.files import SECRET, TIMESTAMP, sidecar
from ..submissions.hand_ins import HandIn, read_hand_in
from ..text import printable


class ReleaseAssignment(default.ExchangeReleaseAssignment):
    """Students must pass through the course to reach an exchange that lies inside it."""

    def copy_files(self) -> None:
        super().copy_files()
        course_of(self).open_way_to(Path(self.root).resolve())


class Collect(default.ExchangeCollect):
    """Follows no link, trusts no claimed time or id, keeps earlier attempts, and goes on past one that fails."""

    def init_src(self) -> None:
        self.hand_ins: defaultdict[str, list[HandIn]] = defaultdict(list)
        super().init_src()

    def _path_to_record(self, path: str) -> dict[str, Any]:
        """nbgrader would keep only each student's last hand-in, whoever sent it. All are kept here instead."""
        hand_in = read_hand_in(Path(path), self.coursedir.assignment_id, gettz(self.timezone))
        if hand_in:
            self.hand_ins[hand_in.student].append(hand_in)
        else:
            self.log.warning("Skipping %s, whose name nbgrader did not make.", printable(Path(path).name))
        return {"username": "", "timestamp": datetime.min}

    def copy_files(self) -> None:
        name = self.coursedir.assignment_id
        self.log.info("Processing %d submissions of %s", len(self.hand_ins), name)
        cut_off = self.duedate if self.before_duedate else None
        collector = Collector(course_of(self), name, self.log, self.update, cut_off, self.check_owner)
        for student, hand_ins in sorted(self.hand_ins.items()):
            try:
                collector.collect(student, hand_ins)
            except OSError as error:
                self.log.error("The submission of %s could not be collected: %s", student, printable(str(error)))


class ReleaseFeedback(default.ExchangeReleaseFeedback):
    """Sends current pages only. Work imported from an LMS has no secret, and must not stop the others' feedback."""

    src_path: str

    def copy_files(self) -> None:
        folders = {Path(folder).resolve(): folder for folder in sorted(glob.glob(self.src_path))}
        try:
            stale = self._redraw(course_of(self), set(folders))
        except LeafmarkError as error:
            self.fail(printable(str(error)))
        for path, folder in folders.items():
            if path in stale:
                self.log.warning("Skipping %s until `leafmark grade` has run: its marks are stale.", printable(folder))
            elif all((path / name).exists() for name in (SECRET, TIMESTAMP)):
                self.src_path = glob.escape(folder)
                super().copy_files()
            else:
                self.log.warning("Skipping %s, which did not come through the exchange.", printable(folder))

    def _redraw(self, course: Course, folders: set[Path]) -> set[Path]:
        """Draws these pages afresh, with today's marks and deadline. Gives those that have no marks to show."""
        stale = set()
        for name in course.assignment_names():
            everyone = {course.folder("feedback", name, s).resolve(): s for s in course.students("feedback", name)}
            if chosen := everyone.keys() & folders:
                with course.locked(), open_book(course, course.assignment(name)) as book:
                    for folder in chosen:
                        write_feedback(book, standing := book.standing(everyone[folder]))
                        if standing.needs_grading:
                            stale.add(folder)
        return stale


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

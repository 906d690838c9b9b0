"""nbgrader's exchange, made safe against what a student can put in it."""

import glob
import math
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from dateutil.tz import gettz
from nbgrader.exchange import default
from nbgrader.utils import notebook_hash

from ..course.course import Course, course_of
from ..course.ordinary import all_names
from ..course.settings import MB, Settings
from ..errors import LeafmarkError
from ..gradebook.book import book_of
from ..gradebook.ordinary_book import OrdinaryBook
from ..gradebook.standing import Status
from ..pages.feedback import write_feedback
from ..submissions.collecting import Collector
from ..submissions.files import SECRET, TIMESTAMP, sidecar
from ..submissions.hand_ins import MOST_ENTRIES, HandIn, read_hand_in
from ..submissions.selecting import KB, Selection
from ..text import printable


class ReleaseAssignment(default.ExchangeReleaseAssignment):
    """Also lets students pass through the course, to reach an exchange that lies inside it."""

    def copy_files(self) -> None:
        super().copy_files()
        course_of(self).open_way_to(Path(self.root).resolve())


class Collect(default.ExchangeCollect):
    """Follows no link, trusts no claimed time or id, keeps earlier attempts, and goes on past one that fails."""

    def init_src(self) -> None:
        self.hand_ins: defaultdict[str, list[HandIn]] = defaultdict(list)
        super().init_src()

    def _path_to_record(self, path: str) -> dict[str, Any]:
        """Note every hand-in. nbgrader would keep only each student's last, whoever sent it."""
        hand_in = read_hand_in(Path(path), self.coursedir.assignment_id, gettz(self.timezone))
        if hand_in:
            self.hand_ins[hand_in.student].append(hand_in)
        else:
            self.log.warning("Skipping %s, whose name nbgrader did not make.", printable(Path(path).name))
        return {"username": "", "timestamp": datetime.min}

    def copy_files(self) -> None:
        name = self.coursedir.assignment_id
        self.log.info("Processing %d submissions of %s", len(self.hand_ins), name)
        course = course_of(self)
        selection, settings = self._limits(course)
        collector = Collector(course, name, self.log, self.update, self.check_owner, selection, settings)
        cut_offs = self._cut_offs(course)
        for student, hand_ins in sorted(self.hand_ins.items()):
            collector.cut_off = cut_offs.get(student)
            try:
                collector.collect(student, hand_ins)
            except OSError as error:
                self.log.error("The submission of %s could not be collected: %s", student, printable(str(error)))

    def _cut_offs(self, course: Course) -> dict[str, datetime]:
        """With --before-duedate, each student's own deadline."""
        if not (self.before_duedate and self.duedate):
            return {}
        duedate: datetime = self.duedate
        cut_offs = dict.fromkeys(self.hand_ins, duedate)
        with suppress(LeafmarkError), book_of(course, self.coursedir.assignment_id) as book:
            for student in cut_offs:
                with suppress(LeafmarkError):  # One damaged record must not cost the others their extension.
                    cut_offs[student] += book.extension(student)
        return cut_offs

    def _limits(self, course: Course) -> tuple[Selection, Settings]:
        """Sizes are Leafmark's to limit for a lesson, and nbgrader's for an ordinary assignment."""
        chosen = self.coursedir
        if chosen.assignment_id in course.assignment_names():
            return Selection(chosen.ignore, chosen.include, 0, 0), course.settings
        file_mb = (chosen.max_file_size or math.inf) * KB / MB
        settings = replace(course.settings, file_mb=file_mb, archive_mb=math.inf, files=MOST_ENTRIES)
        return Selection(chosen.ignore, chosen.include, chosen.max_file_size, chosen.max_dir_size), settings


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
        """Draw these pages afresh, with today's marks and deadline. Gives those that have no marks to show."""
        stale = set()
        for name in all_names(course):
            everyone = {course.folder("feedback", name, s).resolve(): s for s in course.students("feedback", name)}
            if chosen := everyone.keys() & folders:
                with course.locked(), book_of(course, name) as book:
                    for folder in chosen:
                        standing = book.standing(everyone[folder])
                        # Pages from before the course had Leafmark go out as they are.
                        if not isinstance(book, OrdinaryBook) or book.run(standing.student):
                            write_feedback(book, standing)
                        if standing.status is Status.NOT_GRADED:
                            stale.add(folder)
        return stale


class FetchFeedback(default.ExchangeFetchFeedback):
    """Also fetches the feedback on a zip or a script. nbgrader looks only for that on submitted .ipynb files."""

    def init_src(self) -> None:
        super().init_src()
        found = {timestamp for _, timestamp, _ in self.feedback_files}
        for folder in Path(self.cache_path).glob(f"*+{self.coursedir.assignment_id or '*'}+*"):
            _, assignment, timestamp = folder.name.split("+")
            if timestamp not in found and (secret := sidecar(folder, SECRET)):
                page = Path(self.outbound_path, notebook_hash(secret=secret, notebook_id=assignment) + ".html")
                if page.exists():
                    self.feedback_files.append((assignment, timestamp, str(page)))

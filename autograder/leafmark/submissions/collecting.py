"""Collecting one student's work from the exchange: whose hand-ins count, which of them, and from when."""

import logging
import os
import pwd
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..course.course import Course
from ..course.files import replace_folder, write
from ..course.settings import Settings
from ..text import printable
from .attempts import last_collected, replace_submission, set_aside_folder
from .files import TIMESTAMP
from .hand_ins import HandIn, Refused, files_of, folders_of, same_bytes
from .incoming import Incoming, stage
from .receipt import Receipt, read_receipt, submitted_at
from .selecting import Selection
from .times import stamp

MOST_RIVALS = 10


@dataclass
class Collector:
    course: Course
    assignment: str
    log: logging.Logger
    update: bool  # Take newer work from those who were collected before.
    check_owner: bool
    selection: Selection
    settings: Settings
    cut_off: datetime | None = None  # Prefer the last hand-in up to this time.

    def collect(self, student: str, hand_ins: list[HandIn]) -> None:
        folder = self.course.folder("submitted", self.assignment, student)
        hand_ins, receipt = sorted(hand_ins, key=lambda hand_in: hand_in.time), read_receipt(folder)
        collected_from = receipt.account if receipt else _sender_of(folder, hand_ins)
        chosen, earlier_rivals = (receipt.chosen, receipt.rivals) if receipt else (None, [])
        rivals: list[int] = []
        is_strangers = False  # Whether what was collected before came from an account that does not count.
        if self.check_owner:
            account, rivals = self._account_of(student, hand_ins, collected_from, chosen)
            last_of_each = {hand_in.account: hand_in for hand_in in hand_ins}
            for other in last_of_each.keys() - {account}:
                self._set_aside(last_of_each[other])
            hand_ins = [hand_in for hand_in in hand_ins if hand_in.account == account]
            is_strangers = collected_from not in (None, account)
        in_time = [hand_in for hand_in in hand_ins if self.cut_off and hand_in.time <= self.cut_off]
        counting = in_time or hand_ins
        if counting and (is_strangers or self._replaces(folder, counting[-1])):
            self._take(counting, folder, keeps_time=not is_strangers)
            self.log.info("Collected: %s", student)
        elif folder.exists():
            self.log.info("Already collected%s: %s", "" if self.update else " (--update takes newer work)", student)
        if current := read_receipt(folder):
            current.rivals = sorted({*rivals, *earlier_rivals} - {current.account})[:MOST_RIVALS]
            current.chosen = chosen
            current.save(folder)

    def _account_of(
        self, student: str, hand_ins: list[HandIn], collected_from: int | None, chosen: int | None
    ) -> tuple[int, list[int]]:
        """The account whose hand-ins count, and the others if nothing shows that it has the better claim."""
        if chosen is not None:
            return chosen, []
        senders = _senders(hand_ins, collected_from)
        # The instructor may hand in for anyone, which is how a course on one account works.
        staff = [account for account in senders if account in (0, os.geteuid(), self.course.root.stat().st_uid)]
        if (own := _account_named(student)) is not None:
            return (staff[0] if staff and own not in senders else own), []
        account = (staff or senders)[0] if collected_from is None else collected_from
        rivals = [] if senders[0] in staff else [other for other in senders if other != account]
        return account, rivals

    def _replaces(self, folder: Path, hand_in: HandIn) -> bool:
        """Whether this hand-in should take the place of what is in submitted/."""
        if not folder.exists():
            return True
        old = last_collected(self.course, self.assignment, hand_in.student)
        if old is None or hand_in.time > old:
            return self.update or self.cut_off is not None
        # A cut-off goes back from late work to earlier work. Imported work has no time, so it is not late.
        return self.cut_off is not None and hand_in.time < old and submitted_at(folder) is not None

    def _take(self, hand_ins: list[HandIn], folder: Path, keeps_time: bool) -> None:
        """Put the last hand-in into submitted/. It counts from when those very bytes first came."""
        last = hand_ins[-1]
        staged = self._stage(last, folder.parent)
        work = self._files(staged)
        first = next((other for other in hand_ins[:-1] if same_bytes(work, self._files(other.path))), last)
        receipt = Receipt(stamp(first.time), stamp(first.arrived()), stamp(last.time), last.account)
        collected = submitted_at(folder) if keeps_time else None
        if collected and collected <= first.time and same_bytes(work, self._files(folder)):
            earlier = read_receipt(folder)  # The inbox may have been emptied or moved since.
            receipt.claimed = stamp(collected)
            receipt.arrived = earlier.arrived if earlier and earlier.claimed == receipt.claimed else receipt.claimed
        write(staged / TIMESTAMP, receipt.claimed)
        receipt.save(staged)
        replace_submission(self.course, self.assignment, last.student, staged)

    def _set_aside(self, hand_in: HandIn) -> None:
        place = set_aside_folder(self.course, self.assignment, hand_in.student, hand_in.account)
        replace_folder(place, self._stage(hand_in, place.parent))
        self.log.warning(
            "Account %d handed in work under the id %s. It is set aside in %s.", hand_in.account, hand_in.student, place
        )

    def _stage(self, hand_in: HandIn, beside: Path) -> Path:
        wanted = self._wanted(hand_in.path)
        for file in wanted:
            if isinstance(file, Refused):
                self.log.warning("%s: no file was taken, because %s.", hand_in.student, file.problem)
        for file in filter(self.selection.is_too_large, wanted):
            self.log.warning(
                "%s: %s is larger than CourseDirectory.max_file_size.", hand_in.student, printable(file.name)
            )
        staged = stage(self._files(hand_in.path), beside, self.settings)
        for name in folders_of(hand_in.path, self.selection):
            with suppress(OSError):
                (staged / name).mkdir(exist_ok=True)
        return staged

    def _files(self, folder: Path) -> list[Incoming]:
        """The wanted files that are not too large. For a large notebook `stage` leaves a note instead."""
        files = self._wanted(folder)
        return [file for file in files if file.name.endswith(".ipynb") or not self.selection.is_too_large(file)]

    def _wanted(self, folder: Path) -> list[Incoming]:
        return files_of(folder, self.assignment, self.settings, self.selection)


def _senders(hand_ins: list[HandIn], collected_from: int | None) -> list[int]:
    """The accounts that handed in: first the one that was collected from, then in the order of arrival."""
    first = [] if collected_from is None else [collected_from]
    if len({*first, *(hand_in.account for hand_in in hand_ins)}) > 1:  # Telling an arrival takes a walk of the folder.
        hand_ins = sorted(hand_ins, key=HandIn.arrived)
    return list(dict.fromkeys(first + [hand_in.account for hand_in in hand_ins]))


def _account_named(student: str) -> int | None:
    """The account of this machine whose name is the student's id, if there is one."""
    with suppress(KeyError):
        return pwd.getpwnam(student).pw_uid
    return None


def _sender_of(folder: Path, hand_ins: list[HandIn]) -> int | None:
    """The account that sent work which was collected without a receipt, if the inbox still tells."""
    time = submitted_at(folder)
    accounts = {hand_in.account for hand_in in hand_ins if hand_in.time == time}
    return accounts.pop() if len(accounts) == 1 else None

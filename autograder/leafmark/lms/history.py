"""What each of an assignment's downloads held. It tells an old download from a student's return to earlier work."""

from collections import defaultdict

from ..course.course import Course
from ..course.records import DAMAGED, read_record, write_record
from ..errors import LeafmarkError
from ..submissions.attempts import FOLDER, Origin, System
from .downloads import Attempt, Download
from .enrolling import Enrolment, Sender

FORMAT = 1
Held = dict[str, list[str]]  # The versions of the work in one download, by student.


class History:
    """One download, beside those that were imported before it."""

    def __init__(self, course: Course, assignment: str, download: Download, enrolment: Enrolment) -> None:
        self.course, self.system = course, download.system
        self.path = course.root / FOLDER / f".{assignment}.downloads"  # Beside the ledger.
        self.earlier = self._read() if self.path.exists() else [_all_in(enrolment.ledger)]
        self.held: Held = defaultdict(list)
        for attempt in download.attempts:
            if student := enrolment.students.get(Sender(attempt.key, attempt.name)):
                self.held[student].append(_version(attempt.order, attempt.digest))
        self.is_new = not any(_is_within(self.held, earlier) for earlier in self.earlier)

    def is_sent_again(self, student: str, attempt: Attempt) -> bool:
        """Whether a student surely handed in anew some work that was imported before."""
        # Anyone can make a plain folder, of files of any age.
        if not self.is_new or self.system is System.PLAIN:
            return False
        # If the LMS held this work last time too, then what replaced it is a correction by hand.
        last = next((held[student] for held in reversed(self.earlier) if student in held), None)
        return last is not None and _version(attempt.order, attempt.digest) not in last

    def note_as_latest(self) -> None:
        if self.system is not System.PLAIN:
            write_record(self.course, self.path, FORMAT, {"downloads": [*self.earlier, self.held]})

    def _read(self) -> list[Held]:
        try:
            return [dict(held) for held in read_record(self.path, FORMAT)["downloads"]]
        except DAMAGED:
            raise LeafmarkError(f"{self.path} is damaged. Restore it, or delete it.") from None


def _all_in(ledger: dict[str, Origin]) -> Held:
    """Stands in for the downloads of which there is no record, as if one had held all the work so far."""
    return {student: [_version(origin.order, seen) for seen in origin.seen] for student, origin in ledger.items()}


def _is_within(part: Held, whole: Held) -> bool:
    return all(set(versions) <= set(whole.get(student, [])) for student, versions in part.items())


def _version(order: int, digest: str) -> str:
    return f"{order}:{digest}"

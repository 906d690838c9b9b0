"""`leafmark import`: a download → submitted/."""

import shutil
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ..course.course import Course
from ..course.files import digest, files_in
from ..course.settings import MB, Settings
from ..errors import LeafmarkError
from ..gradebook.runs import Run, read_run, write_run
from ..submissions.archives import ZIP_ERRORS
from ..submissions.attempts import Origin, keep_attempt, read_ledger, replace_submission, write_ledger
from ..submissions.files import SIDECARS
from ..submissions.incoming import Incoming, folder_files, stage, zip_files
from ..text import counted, titled
from .arranging import arrange, expected_notebooks
from .downloads import Attempt, sort_download
from .enrolling import Enrolment, Sender
from .history import History
from .roster import is_anonymous, read_roster

ANONYMOUS_DOWNLOAD = (
    "This download is anonymous. You can grade it, but neither its marks nor its feedback can go back to Canvas, "
    "which needs the user ids. Once anonymous grading is off, download and import it again; the marks are kept."
)
TAKE_ANYWAY = "To take the older work anyway, import it again with --force."


class Outcome(StrEnum):
    NEW = "new"
    REPLACED = "replaced by a newer attempt"
    SAME = "unchanged"
    EARLIER = "older than the attempt in submitted/"


@dataclass
class Imported:
    """What an import did, for the instructor to read."""

    enrolment: Enrolment
    unplaced: list[str]
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # By student.
    doubts: dict[str, list[str]] = field(default_factory=dict)  # About each student's notebooks.

    def add(self, student: str, outcome: Outcome) -> None:
        """Note what became of an attempt. A student who is new in this download stays so until one replaces it."""
        if self.outcomes.get(student) is not Outcome.NEW or outcome is Outcome.REPLACED:
            self.outcomes[student] = outcome

    def lines(self) -> list[str]:
        enrolment, counts = self.enrolment, Counter(self.outcomes.values())
        outcomes = ", ".join(f"{counts[outcome]} {outcome}" for outcome in Outcome if counts[outcome])
        replaced, earlier = self._with(Outcome.REPLACED), self._with(Outcome.EARLIER)
        lists = {
            "Replaced; the earlier attempts are kept in attempts/": replaced,
            "Not used, because submitted/ has a later attempt; these are kept in attempts/": earlier,
            "Matched by name, or by an id in other letter case": enrolment.by_likeness,
            "Kept apart from another student of that name": enrolment.kept_apart,
            "Not under an id of the roster": enrolment.strangers,
            "Look at these in submitted/": [f"{who}: {doubt}" for who, found in self.doubts.items() for doubt in found],
            "Could not be placed": self.unplaced,
        }
        lines = [
            f"{counted(len(self.outcomes), 'student')} in a {enrolment.system} download: {outcomes or 'none placed'}."
        ]
        if any(is_anonymous(enrolment.ledger[student]) for student in self.outcomes):
            lines.append(ANONYMOUS_DOWNLOAD)
        return lines + titled(lists) + ([TAKE_ANYWAY] if earlier else [])

    def _with(self, outcome: Outcome) -> list[str]:
        return [student for student, found in self.outcomes.items() if found == outcome]


def import_download(course: Course, assignment: str, path: Path, force: bool = False) -> Imported:
    """With `force`, the download's work is taken even where it seems older than that in submitted/."""
    with course.locked(), _opened(path, course.settings) as files:
        ledger, roster = read_ledger(course, assignment), read_roster(course)
        notebooks = expected_notebooks(course, assignment)
        titles = [assignment, *(PurePosixPath(name).stem for name in notebooks)]
        download = sort_download(files, titles, {*roster, *(origin.name for origin in ledger.values())})
        if not download.attempts:
            raise LeafmarkError(
                f"{path} holds no student's work. It should be a download from Canvas or Moodle, or have one folder "
                "or notebook for each student." + "".join(f"\n  {line}" for line in download.unplaced[:20])
            )
        doubts = {}
        for attempt in download.attempts:
            if notebooks:
                attempt.files, doubts[attempt.key, attempt.name] = arrange(attempt.files, notebooks, course.settings)
            attempt.digest = _digest_when_staged(attempt.files, course.settings)
        enrolment = Enrolment(download, ledger, roster, force)
        history = History(course, assignment, download, enrolment)
        imported = Imported(enrolment, [*download.unplaced, *enrolment.refused.values()])
        try:
            for attempt in download.attempts:
                if (student := enrolment.students.get(sender := Sender(attempt.key, attempt.name))) is None:
                    continue
                imported.doubts[student] = doubts.get(sender, [])
                origin = ledger[student]
                is_forced = force and attempt is enrolment.senders[sender]  # Only a sender's last attempt.
                if download.system is not origin.system:  # A correction by hand takes the place of the LMS's attempt.
                    attempt = replace(attempt, prefix=origin.prefix, order=origin.order, file=origin.file)
                elif sender in enrolment.masked:  # Feedback still goes back under the named download's prefix.
                    attempt = replace(attempt, prefix=origin.prefix, file=origin.file)
                is_older = not is_forced and _is_older(attempt, origin, history.is_sent_again(student, attempt))
                imported.add(student, _take(course, assignment, student, attempt, origin, is_older))
        finally:
            write_ledger(course, assignment, ledger)
        if history.is_new or force:
            history.note_as_latest()
        return imported


@contextmanager
def _opened(path: Path, settings: Settings) -> Iterator[list[Incoming]]:
    def within_limit(files: list[Incoming]) -> list[Incoming]:
        # A file past its own limit is never unpacked.
        if sum(file.size for file in files if file.size <= settings.file_mb * MB) > settings.download_mb * MB:
            raise LeafmarkError(f"{path} unpacks to more than {settings.download_mb:g} MB (c.Leafmark.download_mb).")
        return files

    if path.is_dir():
        yield within_limit(list(folder_files(path.resolve())))
        return
    try:
        archive = zipfile.ZipFile(path)
    except ZIP_ERRORS as error:
        raise LeafmarkError(f"{path} is not a folder or a whole zip ({error}). Download it again.") from None
    with archive:
        yield within_limit(list(zip_files(archive, settings)))


def _take(course: Course, assignment: str, student: str, attempt: Attempt, origin: Origin, is_older: bool) -> Outcome:
    """Put an attempt into submitted/, or into attempts/ if it is older than the one there."""
    folder = course.folder("submitted", assignment, student)
    staged = stage(_named_apart(attempt.files), folder.parent, course.settings)
    try:
        found = attempt.digest
        if not folder.exists():
            outcome = Outcome.NEW
        elif is_older:
            if found not in origin.seen:
                keep_attempt(course, assignment, student, staged)
                origin.seen.insert(0, found)
            return Outcome.EARLIER
        # The ledger tells even after the instructor put in a replacement file; the folder, even after a crash.
        elif origin.seen[-1:] == [found] or _digest(folder) == found:
            outcome = Outcome.SAME
        else:
            outcome = Outcome.REPLACED
            _outdate_nbgraders_marks(course, assignment, student)
        if outcome is not Outcome.SAME:
            replace_submission(course, assignment, student, staged)
        origin.seen = [*(seen for seen in origin.seen if seen != found), found]
        origin.prefix, origin.order, origin.file = attempt.prefix, attempt.order, attempt.file
        return outcome
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def _is_older(attempt: Attempt, origin: Origin, is_sent_again: bool) -> bool:
    """Whether an attempt came before the current one: by the LMS's order, or else by the order of imports."""
    if attempt.order < origin.order:
        return True
    return attempt.digest in origin.seen[:-1] and not is_sent_again


def _outdate_nbgraders_marks(course: Course, assignment: str, student: str) -> None:
    """Have an ordinary assignment graded again. Without a Run, only a time tells new work, and an import has none."""
    if assignment not in course.assignment_names() and not read_run(course, assignment, student):
        write_run(course, assignment, student, Run())


def _named_apart(files: list[Incoming]) -> list[Incoming]:
    """Number the files whose name comes twice, or is one of nbgrader's own, which could forge a time."""
    seen = Counter(SIDECARS)
    named = []
    for file in files:
        seen[file.name.casefold()] += 1
        path, number = PurePosixPath(file.name), seen[file.name.casefold()]
        named.append(replace(file, name=str(path.with_stem(f"{path.stem} ({number})"))) if number > 1 else file)
    return named


def _digest_when_staged(files: list[Incoming], settings: Settings) -> str:
    with TemporaryDirectory() as scratch:
        return _digest(stage(_named_apart(files), Path(scratch), settings))


def _digest(folder: Path) -> str:
    return digest(part for path in files_in(folder) for part in (str(path.relative_to(folder)), path.read_bytes()))

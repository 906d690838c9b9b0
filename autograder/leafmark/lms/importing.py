"""`leafmark import`: a download → submitted/."""

import re
import shutil
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from ..course.course import Course
from ..course.files import digest, files_in
from ..course.settings import MB, Settings
from ..errors import LeafmarkError
from ..submissions.archives import ZIP_ERRORS
from ..submissions.attempts import Origin, keep_attempt, read_ledger, replace_submission, write_ledger
from ..submissions.files import SIDECARS
from ..submissions.incoming import Incoming, folder_files, stage, zip_files
from ..text import numbered, titled
from .downloads import Attempt, Download, sort_download

OUTCOMES = NEW, REPLACED, SAME, EARLIER = (
    "new",
    "replaced by a newer attempt",
    "unchanged",
    "older than the attempt in submitted/",
)


@dataclass
class Imported:
    system: str
    unplaced: list[str]
    outcomes: dict[str, str] = field(default_factory=dict)  # By student.
    renamed: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        counts = Counter(self.outcomes.values())
        counted = ", ".join(f"{counts[outcome]} {outcome}" for outcome in OUTCOMES if counts[outcome])
        lists = {
            "Replaced; the earlier attempts are kept in attempts/": self._with(REPLACED),
            "Not used, because submitted/ has a later attempt; these are kept in attempts/": self._with(EARLIER),
            "Kept apart from another student of that name": self.renamed,
            "Could not be placed": self.unplaced,
        }
        return [f"{len(self.outcomes)} students in a {self.system} download: {counted}.", *titled(lists)]

    def _with(self, outcome: str) -> list[str]:
        return [student for student, found in self.outcomes.items() if found == outcome]


def import_download(course: Course, assignment: str, path: Path) -> Imported:
    with course.locked(), _opened(path, course.settings) as files:
        ledgers = {name: read_ledger(course, name) for name in course.assignment_names()}
        known = {origin.name for ledger in ledgers.values() for origin in ledger.values()}
        download = sort_download(files, assignment, known | set(course.students("submitted", assignment)))
        if not download.attempts:
            raise LeafmarkError(
                f"{path} holds no student's work. It should be a download from Canvas or Moodle, or have one folder "
                "or notebook for each student." + "".join(f"\n  {line}" for line in download.unplaced[:20])
            )
        ledger, imported = ledgers[assignment], Imported(download.system, download.unplaced)
        students = _students(download, ledger, list(ledgers.values()), imported)
        try:
            for attempt in download.attempts:
                student = students[attempt.key, attempt.name]
                outcome = _take(course, assignment, student, attempt, ledger[student])
                if imported.outcomes.get(student) != NEW or outcome == REPLACED:
                    imported.outcomes[student] = outcome
        finally:
            write_ledger(course, assignment, ledger)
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


def _students(
    download: Download, ledger: dict[str, Origin], ledgers: list[dict[str, Origin]], imported: Imported
) -> dict[tuple[str, str], str]:
    """An id for each person in the download, entered in the ledger."""
    system, people = download.system, dict.fromkeys((attempt.key, attempt.name) for attempt in download.attempts)
    keys, names = Counter(key for key, _ in people), Counter(name for _, name in people)
    # Canvas's ids hold for the whole course and outlast a change of name. Moodle reuses its numbers.
    sources = [*ledgers, ledger] if system == "Canvas" else [ledger]
    earlier = [(student, o) for found in sources for student, o in found.items() if o.system == system]
    by_both = {(origin.key, origin.name): student for student, origin in earlier}
    by_key = {origin.key: student for student, origin in earlier if system == "Canvas" and keys[origin.key] == 1}
    # sam.ipynb may come again as sam/, as long as there is only one sam.
    namesakes = Counter(origin.name for _, origin in earlier)
    by_name = {
        o.name: student for student, o in earlier if system == "plain" and names[o.name] == namesakes[o.name] == 1
    }
    taken = {student.casefold() for student in ledger}
    students = {}
    for key, name in people:
        student = by_both.get((key, name)) or by_key.get(key) or by_name.get(name)
        if student is None:
            wanted = re.sub(r"[^\w.@-]+", "_", name)[:60].strip("_.-") or "student"
            if system != "plain":
                wanted += f"_{key}"
            student = next(free for free in numbered(wanted) if free.casefold() not in taken)
            if student != wanted:
                imported.renamed.append(f"{key} is {student}")
        taken.add(student.casefold())
        ledger.setdefault(student, Origin(system, key, name))
        students[key, name] = student
    return students


def _take(course: Course, assignment: str, student: str, attempt: Attempt, origin: Origin) -> str:
    folder = course.folder("submitted", assignment, student)
    staged = stage(_named_apart(attempt.files), folder.parent, course.settings)
    try:
        found, exists = _digest(staged), folder.exists()
        is_older = attempt.order < origin.order or (attempt.order == origin.order and found in origin.seen[:-1])
        if exists and is_older:
            if found not in origin.seen:
                keep_attempt(course, assignment, student, staged)
                origin.seen.insert(0, found)
            return EARLIER
        # The second test also holds after a crash; the first, after the instructor put in a replacement file.
        is_same = exists and (origin.seen[-1:] == [found] or _digest(folder) == found)
        if not is_same:
            replace_submission(course, assignment, student, staged)
        origin.seen = [*(seen for seen in origin.seen if seen != found), found]
        origin.prefix, origin.order = attempt.prefix, attempt.order
        return SAME if is_same else REPLACED if exists else NEW
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def _named_apart(files: list[Incoming]) -> list[Incoming]:
    """A zip can hold one name twice. nbgrader's own names are kept from students, who could forge a time."""
    seen = Counter(SIDECARS)
    named = []
    for file in files:
        seen[file.name.casefold()] += 1
        path, number = PurePosixPath(file.name), seen[file.name.casefold()]
        named.append(replace(file, name=str(path.with_stem(f"{path.stem} ({number})"))) if number > 1 else file)
    return named


def _digest(folder: Path) -> str:
    return digest(part for path in files_in(folder) for part in (str(path.relative_to(folder)), path.read_bytes()))

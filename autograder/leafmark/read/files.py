"""The files of a submission that could hold work. No link out of it is followed, and nothing is unpacked to disk."""

import io
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..course.files import digest
from ..course.settings import MB, Settings

# What `nbgrader collect` leaves in place of a file that it would not copy. The reason follows.
NOT_COLLECTED = b"Leafmark did not collect this file: "
IS_LINK = "it is a link that points out of the submission"
SIDECARS = TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"  # nbgrader adds these.
CLUTTER = {"__MACOSX", "__pycache__", "selfcheck", "site-packages", "feedback"}
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
DEEPEST_ARCHIVE = 3


class Unreadable(Exception):
    """The submission needs a person's attention. The message is the cause."""


@dataclass(frozen=True)
class Entry:
    name: str
    data: bytes = b""
    problem: str = ""


def is_clutter(name: str) -> bool:
    return any(part in CLUTTER or part.startswith(".") for part in PurePosixPath(name).parts)


def is_script(name: str) -> bool:
    return name.lower().endswith(".py")


def could_hold_work(name: str) -> bool:
    """Browsers save a notebook as trees.ipynb.txt or trees.json, too."""
    return ".ipynb" in PurePosixPath(name).name.lower() or name.lower().endswith((".py", ".zip", ".json"))


def listing(submission: Path, settings: Settings) -> list[Path]:
    """Every file and link, in a fixed order."""
    if submission.is_symlink() or not submission.is_dir():
        return [submission]
    found: list[Path] = []
    visited = 0
    for folder, folders, files in os.walk(submission):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        links = [name for name in folders if Path(folder, name).is_symlink()]
        found += [Path(folder, name) for name in sorted(files + links) if not name.startswith(".")]
        if (visited := visited + len(files) + len(folders)) > settings.files:
            raise Unreadable(f"It holds more than {settings.files} files, which is the limit.")
    return found


def entries(submission: Path, settings: Settings) -> Iterator[Entry]:
    """One at a time, so that only one is in memory."""
    is_folder = submission.is_dir()
    home = (submission.parent.resolve() / submission.name) if is_folder else submission.parent.resolve()
    budget = _Budget(settings)
    for path in listing(submission, settings):
        name = path.name if path == submission else path.relative_to(submission).as_posix()
        if path == submission or could_hold_work(name) or path.is_dir():
            yield from _opened(_read(path, name, home, settings), budget, 0)


def submission_digest(submission: Path, settings: Settings) -> str:
    """Changes when anything that could be graded changes."""

    def parts() -> Iterator[str | bytes]:
        try:
            for path in listing(submission, settings):
                entry = _read(path, path.name, submission.resolve(), settings) if could_hold_work(path.name) else None
                yield from (str(path.relative_to(submission)), entry.problem or entry.data if entry else "")
        except Unreadable as error:
            yield str(error)

    return digest(parts())


def sidecar(folder: Path, name: str) -> str | None:
    """A small file that nbgrader adds to a submission. The student could have put anything in its place."""
    entry = _read(folder / name, name, folder.resolve(), Settings(file_mb=0.001))
    return None if entry.problem else entry.data.decode(errors="replace")


def _read(path: Path, name: str, home: Path, settings: Settings) -> Entry:
    name = name.encode(errors="replace").decode()
    try:
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(home):
            return Entry(name, problem=IS_LINK)
        about = path.stat()
        if not stat.S_ISREG(about.st_mode):
            return Entry(name, problem="it is not an ordinary file")
        if about.st_size > settings.file_mb * MB:
            return Entry(name, problem=too_large(settings))
        data = path.read_bytes()
    except OSError as error:
        return Entry(name, problem=f"it cannot be opened ({error.strerror})")
    if data.startswith(NOT_COLLECTED):
        return Entry(name, problem=data[len(NOT_COLLECTED) :][:200].decode(errors="replace"))
    return Entry(name, data)


def too_large(settings: Settings) -> str:
    return f"it is larger than the size limit of {settings.file_mb:g} MB"


class _Budget:
    """Shared by all the archives of one submission, nested ones included."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.size, self.files = settings, 0, 0

    def spend(self, members: list[zipfile.ZipInfo]) -> str:
        self.size += sum(member.file_size for member in members)
        self.files += len(members)
        if self.files > self.settings.files:
            return f"the archive holds more than {self.settings.files} files, which is the limit"
        if self.size > self.settings.archive_mb * MB:
            return f"the archive unpacks to more than the size limit of {self.settings.archive_mb:g} MB"
        return ""


def _opened(entry: Entry, budget: _Budget, depth: int) -> Iterator[Entry]:
    if entry.problem or not (entry.data.startswith(b"PK") or entry.name.lower().endswith(".zip")):
        yield entry
        return
    try:
        archive = zipfile.ZipFile(io.BytesIO(entry.data))
        if problem := budget.spend(archive.infolist()) or (
            "archives are nested too deeply" * (depth >= DEEPEST_ARCHIVE)
        ):
            yield Entry(entry.name, problem=problem)
            return
        for member in archive.infolist():
            inner = member.filename.replace("\\", "/").removeprefix("./")
            if not member.is_dir() and could_hold_work(inner) and not is_clutter(inner):
                yield from _opened(
                    member_entry(archive, member, f"{entry.name}/{inner}", budget.settings), budget, depth + 1
                )
    except ZIP_ERRORS as error:
        yield Entry(entry.name, problem=f"the archive is damaged or locked ({error})")


def member_entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, settings: Settings) -> Entry:
    if stat.S_ISLNK(member.external_attr >> 16):
        return Entry(name, problem=IS_LINK)
    if member.file_size > settings.file_mb * MB:
        return Entry(name, problem=too_large(settings))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # zipfile cannot bound the others.
        return Entry(name, problem="it is packed in an unusual way; an ordinary zip works")
    with archive.open(member) as file:
        return Entry(name, file.read(member.file_size))

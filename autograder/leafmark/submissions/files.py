"""The files of a submission that could hold work. No link out of it is followed, and nothing is unpacked to disk."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from ..course.files import digest
from ..course.settings import MB, Settings
from .archives import Unpacker
from .entry import IS_LINK, Entry, could_hold_work, is_clutter, is_read, recognised, too_large

# What `nbgrader collect` leaves in place of a file that it would not copy. The reason follows.
NOT_COLLECTED = b"Leafmark did not collect this file: "
SIDECARS = TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"  # nbgrader adds these.
SIDECAR_LIMITS = Settings(file_mb=0.001)


class Unreadable(Exception):
    """The submission needs a person's attention. The message is the cause."""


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
    """The files that could hold work, documents included, with zips unpacked. Only one is in memory at a time."""
    is_folder = submission.is_dir()
    home = (submission.parent.resolve() / submission.name) if is_folder else submission.parent.resolve()
    unpacker = Unpacker(settings)
    for path in listing(submission, settings):
        name = path.name if path == submission else path.relative_to(submission).as_posix()
        if path == submission or path.is_dir():
            yield from unpacker.unpacked(_read(path, name, home, settings))
        elif _is_read(path):
            yield from unpacker.unpacked(recognised(_read(path, name, home, settings)))


def submission_digest(submission: Path, settings: Settings, with_documents: bool = True) -> str:
    """A digest that changes when anything that could be graded or marked changes."""

    def parts() -> Iterator[str | bytes]:
        try:
            for path in listing(submission, settings):
                yield str(path.relative_to(submission))
                if could_hold_work(path.name) or (with_documents and _is_read(path)):
                    entry = _read(path, path.name, submission.resolve(), settings)
                    yield entry.problem or entry.data
                else:
                    yield ""
        except Unreadable as error:
            yield str(error)

    return digest(parts())


def sidecar(folder: Path, name: str) -> str | None:
    """A small file that nbgrader adds to a submission. The student could have put anything in its place."""
    if not os.path.lexists(path := folder / name):
        return None
    entry = _read(path, name, folder.resolve(), SIDECAR_LIMITS)
    return None if entry.problem else entry.data.decode(errors="replace")


def _is_read(path: Path) -> bool:
    return is_read(path.name) and path.name not in SIDECARS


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

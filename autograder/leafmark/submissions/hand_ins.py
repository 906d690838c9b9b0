"""One folder in the exchange's inbox: what its name claims, and what the file system knows."""

import itertools
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from ..course.settings import Settings
from .entry import IS_LINK, is_clutter
from .files import SECRET, SIDECARS, TIMESTAMP
from .incoming import Incoming, folder_files, refusal
from .receipt import RECEIPT
from .selecting import KB, Selection
from .times import UnclearTime, clock_and_zone, parse_stamp

OUR_FILES = TIMESTAMP, RECEIPT  # `collect` writes these itself.
MOST_ENTRIES = 100_000


@dataclass(frozen=True)
class HandIn:
    path: Path
    student: str
    time: datetime  # As claimed, in UTC.
    account: int

    def arrived(self) -> datetime:
        """When it last changed. Its owner can set a file's time of modification, but not this."""
        latest = self.path.lstat().st_ctime
        with suppress(OSError, RecursionError):
            walk = () if self.path.is_symlink() else os.fwalk(self.path)
            entries = ((name, place) for _, folders, files, place in walk for name in folders + files)
            for name, place in itertools.islice(entries, MOST_ENTRIES):
                latest = max(latest, os.lstat(name, dir_fd=place).st_ctime)
        return datetime.fromtimestamp(latest, UTC).replace(tzinfo=None)


@dataclass(frozen=True)
class Refused(Incoming):
    """The note that stands in for a whole hand-in."""

    problem: str


def read_hand_in(path: Path, assignment: str, zone: tzinfo | None) -> HandIn | None:
    """Read a folder's name, student+assignment+time and perhaps +random letters. None for any other name."""
    with suppress(ValueError, OSError):
        student, name, rest = path.name.split("+", 2)
        if name == assignment and student and student.isprintable() and not student.startswith("."):
            # A zone such as +03 holds a plus of its own.
            text = rest.replace(" +", " \0", 1).split("+")[0].replace("\0", "+")
            hand_in = HandIn(path, student, clock_and_zone(text)[0], path.lstat().st_uid)
            try:
                return replace(hand_in, time=parse_stamp(text, zone))
            except UnclearTime:  # No work is lost over the name of a zone.
                return replace(hand_in, time=hand_in.arrived())
    return None


def files_of(folder: Path, assignment: str, settings: Settings, selection: Selection) -> list[Incoming]:
    """The files to collect from a hand-in or, if it is refused, a note in their place."""
    found, problem = _listed(folder, settings)
    found = [file for file in found if selection.wants(file) and file.name.partition("/")[0] not in OUR_FILES]
    if 0 < selection.max_dir_kb * KB < sum(file.size for file in found):
        problem = f"the submission is larger than CourseDirectory.max_dir_size, {selection.max_dir_kb} kB"
    if problem:
        secret = [file for file in found if file.name == SECRET]  # No feedback can go back without it.
        return [Refused(f"{assignment}.ipynb", 0, lambda: refusal(problem), problem), *secret]
    return found


def _listed(folder: Path, settings: Settings) -> tuple[list[Incoming], str]:
    """A hand-in's files, or else none and why they cannot be listed."""
    if folder.is_symlink():
        return [], IS_LINK
    if not folder.is_dir():
        return [], "it is not a folder"
    try:
        return list(itertools.islice(folder_files(folder), 20 * settings.files)), ""
    except (OSError, RecursionError) as error:
        return [], f"its folder cannot be read ({getattr(error, 'strerror', 'too deep')})"


def folders_of(folder: Path, selection: Selection) -> list[str]:
    """The folders to make for a hand-in, since code may count on one even if it is empty."""
    with suppress(OSError, RecursionError):
        walk = () if folder.is_symlink() else itertools.islice(os.fwalk(folder), MOST_ENTRIES)
        names = [Path(place).relative_to(folder).as_posix() for place, *_ in walk]
        return [name for name in names if not selection.ignores(name) and name.partition("/")[0] not in OUR_FILES]
    return []


def same_bytes(these: list[Incoming], those: list[Incoming]) -> bool:
    """Whether two hand-ins hold the same work. Nothing is read unless all names and sizes agree."""
    these, those = _work(these), _work(those)
    same_sizes = [(file.name, file.size) for file in these] == [(file.name, file.size) for file in those]
    return same_sizes and all(this.read() == that.read() for this, that in zip(these, those, strict=True))


def _work(files: list[Incoming]) -> list[Incoming]:
    return [file for file in files if file.name not in SIDECARS and not is_clutter(file.name)]

"""Copying students' files into the course, from the exchange or a download. No link is followed."""

import os
import stat
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..course.settings import MB, Settings
from .archives import ZIP_ERRORS, member_entry, members
from .entry import IS_LINK, could_hold_work, is_clutter, too_large
from .files import NOT_COLLECTED


@dataclass(frozen=True)
class Incoming:
    name: str  # With forward slashes.
    size: int
    read: Callable[[], bytes]


def folder_files(folder: Path) -> Iterator[Incoming]:
    """Each file in a folder. A student may still be changing it, so it is walked by descriptor, past no link."""
    for place, folders, files, descriptor in os.fwalk(folder):
        folders.sort()
        for name in sorted(folders + files):
            about, path = os.lstat(name, dir_fd=descriptor), Path(place, name)
            if not stat.S_ISDIR(about.st_mode):
                # A hard link to someone else's file is a link too.
                is_borrowed = about.st_nlink > 1 and about.st_uid != os.stat(descriptor).st_uid
                is_link = stat.S_ISLNK(about.st_mode) or is_borrowed
                read = partial(refusal, IS_LINK) if is_link else partial(_read_file, path, about)
                yield Incoming(path.relative_to(folder).as_posix(), about.st_size, read)


def zip_files(archive: zipfile.ZipFile, settings: Settings) -> Iterator[Incoming]:
    for name, member in members(archive):
        yield Incoming(name, member.file_size, partial(_read_member, archive, member, settings))


def refusal(problem: str) -> bytes:
    """Stands in for a file, so that grading can say why it is not there."""
    return NOT_COLLECTED + problem.encode()


def stage(files: list[Incoming], beside: Path, settings: Settings) -> Path:
    """Write one submission into a new hidden folder under `beside`. What could hold the work goes first."""
    beside.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=".incoming-", dir=beside))
    folder.chmod(stat.S_IMODE(beside.stat().st_mode))
    room = settings.archive_mb * MB
    for file in sorted(files, key=_work_first)[: settings.files]:
        if file.size > settings.file_mb * MB:
            data = refusal(too_large(settings))
        elif (room := room - file.size) < 0:
            data = refusal(f"the submission is larger than the size limit of {settings.archive_mb:g} MB")
        else:
            data = file.read()
        try:
            (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / file.name).write_bytes(data)
        except (NotADirectoryError, IsADirectoryError, FileExistsError):
            # A zip can hold a file and a folder of one name.
            (folder / ("extra-" + file.name.replace("/", "-"))).write_bytes(data)
    return folder


def _work_first(file: Incoming) -> tuple[bool, bool, int, int]:
    return is_clutter(file.name), not could_hold_work(file.name), file.name.count("/"), file.size


def _read_file(path: Path, seen: os.stat_result) -> bytes:
    if not stat.S_ISREG(seen.st_mode):
        return refusal("it is not an ordinary file")
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NOFOLLOW | os.O_NONBLOCK)) as file:
            return file.read(seen.st_size) if os.path.samestat(os.fstat(file.fileno()), seen) else refusal(IS_LINK)
    except OSError as error:
        return refusal(f"it cannot be opened ({error.strerror})")


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, settings: Settings) -> bytes:
    try:
        entry = member_entry(archive, member, member.filename, settings)
    except ZIP_ERRORS as error:
        return refusal(f"the download is damaged or locked ({error})")
    return refusal(entry.problem) if entry.problem else entry.data

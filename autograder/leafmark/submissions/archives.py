"""Reading zips in memory, within the limits on their size, number of files and depth."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress

from ..course.settings import MB, Settings
from .entry import IS_LINK, Entry, is_clutter, is_read, recognised, too_large

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
DEEPEST = 3
UTF8_FLAG = 0x800
LISTED_PER_FILE = 20  # Room for a virtual environment, which is listed but never read.


class PastLimit(Exception):
    """An archive is refused. The message says by which limit."""


class Unpacker:
    """Unpacks one submission. All its archives share the limits, nested ones included."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.listed = self.files = self.size = 0

    def unpacked(self, entry: Entry, depth: int = 0) -> Iterator[Entry]:
        """The entry itself or, if it is a zip, the files in it that could hold work."""
        is_zip = entry.data.startswith(b"PK") or entry.name.lower().endswith(".zip")
        if entry.problem or entry.is_document or not is_zip:  # A .docx is a zip too.
            yield entry
            return
        try:
            archive = zipfile.ZipFile(io.BytesIO(entry.data))
            for name, member in self._to_read(archive, depth):
                inner = member_entry(archive, member, f"{entry.name}/{name}", self.settings)
                yield from self.unpacked(recognised(inner), depth + 1)
        except PastLimit as limit:
            yield Entry(entry.name, problem=str(limit))
        except ZIP_ERRORS as error:
            yield Entry(entry.name, problem=f"the archive is damaged or locked ({error})")

    def _to_read(self, archive: zipfile.ZipFile, depth: int) -> list[tuple[str, zipfile.ZipInfo]]:
        """The members that could hold work. Raises PastLimit before any of them is unpacked."""
        if depth >= DEEPEST:
            raise PastLimit("archives are nested too deeply")
        self.listed += len(archive.infolist())
        if self.listed > (most := LISTED_PER_FILE * self.settings.files):
            raise PastLimit(f"the archive lists more than {most} files, which is the limit")
        wanted = [(name, member) for name, member in members(archive) if is_read(name) and not is_clutter(name)]
        self.files += len(wanted)
        self.size += sum(member.file_size for _, member in wanted)
        if self.files > self.settings.files:
            raise PastLimit(f"the archive holds more than {self.settings.files} files, which is the limit")
        if self.size > self.settings.archive_mb * MB:
            raise PastLimit(f"the archive unpacks to more than the size limit of {self.settings.archive_mb:g} MB")
        return wanted


def members(archive: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    """Each file with its name, in forward slashes whatever made the zip."""
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & UTF8_FLAG:  # A Mac writes UTF-8 without saying so, and zipfile then reads cp437.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        name = name.replace("\\", "/").removeprefix("./")
        if name and not name.endswith("/"):
            yield name, member


def member_entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, settings: Settings) -> Entry:
    if stat.S_ISLNK(member.external_attr >> 16):
        return Entry(name, problem=IS_LINK)
    if member.file_size > settings.file_mb * MB:
        return Entry(name, problem=too_large(settings))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # zipfile cannot bound the others.
        return Entry(name, problem="it is packed in an unusual way; an ordinary zip works")
    with archive.open(member) as file:
        return Entry(name, file.read(member.file_size))

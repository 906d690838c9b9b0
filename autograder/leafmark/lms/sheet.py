"""A CSV file as a person saved it. It can be written back the same way, a row that was not changed byte for byte."""

import csv
import io
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from charset_normalizer import from_bytes

from ..course.settings import MB, Settings
from ..errors import LeafmarkError

CERTAIN = ["utf_8", "utf_16"]  # The bytes themselves tell these. One older encoding looks like any other.
WESTERN = "cp1252"
NUMBER = re.compile(r"([+-]?(?:\d{1,18}?(?:[.,]\d{3})*?)??)(?:[.,](\d*))?(e[+-]?\d\d?)?")


@dataclass(eq=False)
class Row:
    cells: list[str]
    raw: str

    def __getitem__(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


class Sheet:
    def __init__(self, path: Path, settings: Settings, or_western: bool = False) -> None:
        """`or_western` is for a sheet whose words are not stored, so that a wrong guess garbles nothing."""
        self.path = path
        if path.stat().st_size > settings.file_mb * MB:
            raise LeafmarkError(f"{path} is larger than the size limit of {settings.file_mb:g} MB.")
        data = path.read_bytes()
        encodings = [*CERTAIN, WESTERN] if or_western else CERTAIN
        decoded = from_bytes(data, cp_isolation=encodings, threshold=1, preemptive_behaviour=False).best()
        if decoded is None or "\0" in str(decoded):
            raise LeafmarkError(
                f"{path} is not a CSV file in UTF-8, so its encoding cannot be told. "
                "In your spreadsheet program, save it as CSV UTF-8."
            )
        self.encoding = "utf_8_sig" if decoded.encoding == "utf_8" and decoded.bom else decoded.encoding
        lines = io.StringIO(str(decoded), newline="").readlines()
        csv.field_size_limit(2**31 - 1)  # Moodle puts whole online texts into cells.
        self.delimiter = max(",;\t", key=lambda delimiter: _fit(lines, delimiter))
        self._all = self._parse(lines)
        rows = [row for row in self._all if any(map(str.strip, row.cells))]
        if not rows:
            raise LeafmarkError(f"{path} is empty.")
        self.header, *self.rows = rows[_header_index([row.cells for row in rows]) :]
        self.headings = [folded(cell) for cell in self.header.cells]

    def column(self, heading: str) -> int | None:
        return self.headings.index(heading) if heading in self.headings else None

    def put(self, row: Row, column: int, text: str) -> None:
        row.cells += [""] * (column + 1 - len(row.cells))
        row.cells[column] = text
        csv.writer(line := io.StringIO(), delimiter=self.delimiter).writerow(row.cells)
        row.raw = line.getvalue().removesuffix("\r\n") + row.raw[len(row.raw.rstrip("\r\n")) :]

    def to_bytes(self) -> bytes:
        """The sheet from its headings down, since an LMS looks for those on the first line."""
        return "".join(row.raw for row in self._all[self._all.index(self.header) :]).encode(self.encoding)

    def _parse(self, lines: list[str]) -> list[Row]:
        reader, rows, start = csv.reader(lines, delimiter=self.delimiter, strict=True), [], 0
        try:
            for cells in reader:
                rows.append(Row(cells, "".join(lines[start : reader.line_num])))
                start = reader.line_num
        except csv.Error as error:
            raise LeafmarkError(
                f"{self.path} is cut off or has a stray quote near line {start + 1}: {error}."
            ) from None
        return rows


def _fit(lines: list[str], delimiter: str) -> tuple[float, int]:
    """How well a delimiter makes a table: the share of rows that fit under the headings, then how many those are."""
    rows = [cells for cells in csv.reader(lines, delimiter=delimiter) if any(map(str.strip, cells))]
    if not rows:
        return 0, 0
    width = len(rows[_header_index(rows)])
    return fmean(1 < len(cells) <= width for cells in rows), width


def _header_index(rows: list[list[str]]) -> int:
    """Which row has the headings. A title, or Excel's "sep=;", may stand above them."""
    return next((index for index, cells in enumerate(rows[:6]) if sum(map(bool, cells)) > 2), 0)


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def number(text: str) -> float | None:
    """The number in a cell, or None. The last point or comma is the decimal one."""
    if found := NUMBER.fullmatch(folded(text)):
        with suppress(ValueError):
            return float(f"{re.sub('[.,]', '', found[1])}.{found[2] or ''}{found[3] or ''}")
    return None

"""Formgrader's flag. It goes up when a reason to look appears, and down when the last one is gone.

In between it is the marker's to set and clear, so a file remembers whether there was a reason last time.
"""

import json
from contextlib import suppress

from ..course.assignment import check_cell
from ..course.records import DAMAGED, MARKS_FOLDER, write_record
from ..scoring.result import Result
from .book import Book
from .standing import Standing

FORMAT = 1


def update_flag(book: Book, standing: Standing, earlier: Result | None) -> None:
    """Raise or lower the flag if the need for it has changed. Where no file tells, the `earlier` Result does."""
    path = book.course.root / MARKS_FOLDER / book.assignment.name / f"{standing.student}.flag"
    had_reason = bool(earlier and (earlier.doubt or earlier.is_unreadable))
    with suppress(FileNotFoundError, *DAMAGED):
        had_reason = json.loads(path.read_bytes())["has_reason"]
    if (has_reason := deserves_flag(standing)) != had_reason:
        book.flag(standing.student, has_reason)
        write_record(book.course, path, FORMAT, {"has_reason": has_reason})


def deserves_flag(standing: Standing) -> bool:
    if (result := standing.result) is None:
        return bool(standing.doubts)
    code_is_unmarked = any(check_cell(answer) in standing.awaited for answer in standing.answers)
    return bool(standing.doubts or result.doubt or (result.is_unreadable and code_is_unmarked))

"""Where the marks go in Canvas's gradebook or Moodle's worksheet, in whatever language it is."""

import re
from dataclasses import dataclass
from itertools import combinations

from ..errors import LeafmarkError
from ..submissions.attempts import System
from .sheet import Row, Sheet, folded, number

CANVAS_TITLE = re.compile(r"(.*?)\s*\((\d+)\)")
CANVAS_IDENTITY = {"student", "id", "sis user id", "sis login id", "integration id"}
PARTICIPANT = re.compile(r"\D+?(\d+)")


@dataclass
class Layout:
    system: System
    column: int
    maximum: str  # As the sheet writes it; empty if it gives none.
    people: list[tuple[str, Row]]  # Each row with its user id or participant id.
    identity: list[int]  # The columns that say who a row is.


def find_layout(sheet: Sheet, assignment: str, others: list[str], wanted: str | None) -> Layout:
    """Tell which LMS a sheet is from, and find its parts.

    `others` are the course's other assignments. `wanted` is what --column gave.
    """
    ids = sheet.column("id")  # In German, Moodle's first column has this heading too.
    if ids is not None and not any(PARTICIPANT.fullmatch(row[ids]) for row in sheet.rows[:1]):
        column = _named(sheet, wanted) if wanted else _canvas_column(sheet, assignment, others)
        return _canvas_layout(sheet, ids, column)
    return _moodle_layout(sheet, wanted)


def _canvas_layout(sheet: Sheet, ids: int, column: int) -> Layout:
    people = [(re.sub(r"^0+|[.,]0*$", "", row[ids]), row) for row in sheet.rows if _is_student(sheet, row)]
    own = [row for row in sheet.rows if not _is_student(sheet, row)]
    points = [row for row in own if "points possible" in map(folded, row.cells) or number(row[column])]
    identity = [0, *(index for index, heading in enumerate(sheet.headings) if heading in CANVAS_IDENTITY)]
    return Layout(System.CANVAS, column, _maximum(sheet, points[:1], column), people, identity)


def _moodle_layout(sheet: Sheet, wanted: str | None) -> Layout:
    ids = sheet.column("identifier") or 0
    people = [(found[1].lstrip("0"), row) for row in sheet.rows if (found := PARTICIPANT.fullmatch(row[ids]))]
    if not people:
        raise LeafmarkError(
            f"{sheet.path} is neither Canvas's gradebook, which has a column ID, nor Moodle's grading worksheet, "
            "whose rows start like Participant 4711. Use the sheet that you downloaded."
        )
    rows = [row for _, row in people]
    column = _named(sheet, wanted) if wanted else _moodle_column(sheet, rows)
    most = sheet.column("maximum grade") or column + 1
    if "scale" in sheet.headings and not _is_maximum(rows, most):
        raise LeafmarkError(f"{sheet.path} grades on a scale. In Moodle, set the assignment's grade type to Point.")
    identity = [index for index in range(len(sheet.headings)) if index not in (column, most)]
    has_maximum = "maximum grade" in sheet.headings or any(number(row[most]) for row in rows)
    return Layout(System.MOODLE, column, _maximum(sheet, rows if has_maximum else [], most), people, identity)


def _maximum(sheet: Sheet, rows: list[Row], column: int) -> str:
    """The maximum mark in these rows, as written. An unclear one raises, or the marks would go in unscaled."""
    texts = {row[column] for row in rows} - {""}
    values = set(map(number, texts))
    if None in values or len(values) > 1:
        raise LeafmarkError(f"The maximum mark in {sheet.path} is not one number: {', '.join(sorted(texts)[:5])}.")
    return min(texts, default="")


def _is_student(sheet: Sheet, row: Row) -> bool:
    """Whether a row is a student's, rather than Points Possible or another of Canvas's own."""
    known = [index for index, heading in enumerate(sheet.headings) if heading in CANVAS_IDENTITY - {"student"}]
    return any(row[index] for index in known)


def _canvas_column(sheet: Sheet, assignment: str, others: list[str]) -> int:
    titles = {index: parts[1] for index, text in enumerate(sheet.headings) if (parts := CANVAS_TITLE.fullmatch(text))}
    name = _joined(_words(assignment))
    exact = [index for index, text in enumerate(sheet.headings) if _joined(_words(titles.get(index, text))) == name]
    if exact:
        return _only(sheet, exact, [])
    found = [index for index, title in titles.items() if _mentions(title, assignment)]
    if not found and len(titles) == 1:
        found = list(titles)
    if len(found) == 1 and _is_another_assignments(titles[found[0]], assignment, others):
        found = []
    column = _only(sheet, found, list(titles))
    if any(row[column] for row in sheet.rows if _is_student(sheet, row)):
        raise LeafmarkError(
            f'No column in {sheet.path} is called {assignment}, and "{sheet.header[column]}" already holds marks. '
            "Name the column with --column."
        )
    return column


def _moodle_column(sheet: Sheet, rows: list[Row]) -> int:
    """The column for the grade, which in any language stands just before the maximum."""
    columns = range(1, len(sheet.headings))
    found = [index for index in columns if sheet.headings[index] == "grade"] or [
        index
        for index in columns
        if _is_maximum(rows, index + 1)
        and not _is_maximum(rows, index + 2)
        and all(not row[index] or number(row[index]) is not None for row in rows)
    ]
    return _only(sheet, found, list(columns))


def _is_maximum(rows: list[Row], column: int) -> bool:
    first = number(rows[0][column])
    return bool(first) and all(number(row[column]) == first for row in rows)


def _named(sheet: Sheet, wanted: str) -> int:
    """The column that --column means: by its heading or, for Canvas, by the title or the id in it."""
    found = []
    for index, heading in enumerate(sheet.headings):
        title = CANVAS_TITLE.fullmatch(heading)
        if folded(wanted) == heading or (title and folded(wanted) in title.groups()):
            found.append(index)
    return _only(sheet, found, list(range(len(sheet.headings))))


def _only(sheet: Sheet, found: list[int], fallback: list[int]) -> int:
    """The one column that was found. Otherwise the error lists those found, or else the `fallback`."""
    if len(found) == 1:
        return found[0]
    candidates = ", ".join(f'"{sheet.header[index]}"' for index in found or fallback) or "none"
    cause = "Several columns fit" if found else "No column fits"
    raise LeafmarkError(f"{cause} in {sheet.path}. The candidates are: {candidates}. Pick one with --column.")


def _is_another_assignments(title: str, assignment: str, others: list[str]) -> bool:
    """Whether a title names another assignment of the course, or is numbered otherwise than this one."""
    if any(_mentions(title, other) and not _mentions(assignment, other) for other in others):
        return True
    ours, theirs = _numbers(assignment), _numbers(title)
    return bool(ours and theirs) and not ours <= theirs


def _mentions(title: str, name: str) -> bool:
    """Whether some whole words of a title spell a name: "PS 1, trees" mentions ps1, and "ps10" does not."""
    words = _words(title)
    phrases = (words[start:end] for start, end in combinations(range(len(words) + 1), 2))
    return _joined(_words(name)) in map(_joined, phrases)


def _numbers(text: str) -> set[str]:
    """Each with any letter after it, as in 2b, and without leading zeros."""
    return set(re.findall(r"0*(\d+(?:\.\d+)*(?:[a-z]\b)?)", re.sub(r"[_-]", ".", folded(text))))


def _words(text: str) -> list[str]:
    """A number such as 1.2 is one word."""
    return re.findall(r"(?:[^\W_]|(?<=\d)\.(?=\d))+", folded(text))


def _joined(words: list[str]) -> str:
    """The words run together, so that k-means is kmeans. Numbers stay apart, since 1-2 is not 12."""
    return re.sub(r"(?<=\d) (?=\d)", ".", " ".join(words)).replace(" ", "")

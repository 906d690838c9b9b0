"""Which rows of a grade sheet are which student's. A doubtful match is no match."""

import re
import unicodedata
from collections import Counter, defaultdict

from ..submissions.attempts import Origin, System
from .layout import Layout
from .roster import Person, is_anonymous
from .sheet import Row


def match(layout: Layout, people: list[Person], ledger: dict[str, Origin]) -> tuple[dict[str, Row], dict[str, str]]:
    """The row of each student who has one, and for the others, why not."""
    by_key: defaultdict[str, list[Row]] = defaultdict(list)
    by_alias: defaultdict[str, list[Row]] = defaultdict(list)
    for key, row in layout.people:
        by_key[key].append(row)
        cells = [row[column] for column in layout.identity]
        for alias in {_alias(text) for cell in cells for text in (cell, cell.partition("@")[0]) if text}:
            by_alias[alias].append(row)

    rows, unmatched = {}, {}
    for person in people:
        student, origin = person.id, ledger.get(person.id)
        if origin and is_anonymous(origin):
            unmatched[student] = "the download was anonymous; import it again once anonymous grading is off"
            continue
        canvas_id = person.canvas_id if layout.system is System.CANVAS else ""
        if origin and origin.system is layout.system:
            found = by_key[origin.key.lstrip("0")]
        elif canvas_id and by_key[canvas_id]:
            found = by_key[canvas_id]
        else:  # From the exchange or a plain folder, and known by a login, an address, a number or a name.
            name = "" if canvas_id else person.name  # A row with another user id is a namesake's.
            aliases = [_alias(text) for text in (student, person.email, name) if text]
            found = next((by_alias[alias] for alias in aliases if by_alias[alias]), [])
        if len(found) != 1:
            unmatched[student] = "several rows fit" if found else "no row fits"
        elif origin and _is_someone_elses(found[0], layout, origin):
            unmatched[student] = f"{found[0][0]} has another name here; is the sheet another assignment's?"
        else:
            rows[student] = found[0]
    claims = Counter(rows.values())
    unmatched |= {student: "another student fits the same row" for student, row in rows.items() if claims[row] > 1}
    return {student: row for student, row in rows.items() if student not in unmatched}, unmatched


def _is_someone_elses(row: Row, layout: Layout, origin: Origin) -> bool:
    """Whether the row with a student's number bears another name. Moodle numbers each assignment's people afresh."""
    is_by_moodles_number = origin.system is System.MOODLE and layout.system is System.MOODLE
    return is_by_moodles_number and not _has_name(row, layout, origin.name)


def _has_name(row: Row, layout: Layout, name: str) -> bool:
    """Whether a row of Moodle's has the name that its download gave.

    Moodle drops some punctuation from a folder's name, and may put a team's before it. Blind, it is Participant.
    """
    ours = "".join(_words(name))
    for cell in (row[column] for column in layout.identity):
        theirs = "".join(_words(cell))
        is_in_team = len(_words(cell)) > 1 and ours.endswith(theirs)
        if is_in_team or ours == theirs.rstrip("0123456789") != "" or _alias(cell) == _alias(name):
            return True
    return False


def _alias(text: str) -> str:
    """A form that is the same for "Doe, Jane" and jane_doe, and for a number with and without leading zeros."""
    words = _words(text)
    return " ".join(word.lstrip("0") if word.isdigit() else word for word in sorted(words))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())

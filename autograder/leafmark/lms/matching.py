"""Which rows of a grade sheet are which student's. A doubtful match is no match."""

import re
import unicodedata
from collections import Counter, defaultdict

from ..submissions.attempts import Origin, System
from .layout import Layout
from .roster import Person, is_anonymous
from .sheet import Row, folded


class NoRow(Exception):
    """No row is surely this student's. The message says why."""


class Rows:
    """A sheet's rows, by each thing that says who a row is."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.by_key: defaultdict[str, set[Row]] = defaultdict(set)
        self.by_alias: defaultdict[str, set[Row]] = defaultdict(set)
        self.by_mailbox: defaultdict[str, set[Row]] = defaultdict(set)  # By what stands before the @.
        for key, row in layout.people:
            self.by_key[key].add(row)
            for cell in (row[column] for column in layout.identity):
                if alias := _alias(cell):
                    self.by_alias[alias].add(row)
                if "@" in cell:
                    self.by_mailbox[_alias(cell.partition("@")[0])].add(row)

    def of(self, person: Person, origin: Origin | None) -> Row:
        if origin and is_anonymous(origin):
            raise NoRow("the download was anonymous; import it again once anonymous grading is off")
        canvas_id = person.canvas_id if self.layout.system is System.CANVAS else ""
        if origin and origin.system is self.layout.system:
            found = self.by_key[origin.key.lstrip("0")]
        elif canvas_id and self.by_key[canvas_id]:
            found = self.by_key[canvas_id]
        else:  # From the exchange or a plain folder.
            found = self._fitting_all(person, name_is_enough=not canvas_id)  # Another user id is a namesake's.
        if len(found) != 1:
            raise NoRow("several rows fit" if found else "no row fits")
        [row] = found
        if origin and _is_someone_elses(row, self.layout, origin):
            raise NoRow(f"{row[0]} has another name here; is the sheet another assignment's?")
        return row

    def _fitting_all(self, person: Person, name_is_enough: bool) -> set[Row]:
        """The rows on which a student's id, address and name agree, as far as the sheet has them."""
        by_id, by_email, by_name = (self.by_alias[_alias(text)] for text in (person.id, person.email, person.name))
        # One person's id may be the start of another's address, so that is the weakest sign.
        by_mailbox = set() if by_id or by_email else self.by_mailbox[_alias(person.id)]
        if by_mailbox and not by_name and (person.email or person.name):
            raise NoRow("an address starts with their id, but that row has neither their name nor their address")
        if not (by_id or by_email or by_mailbox):
            return by_name if name_is_enough else set()
        agreed = set.intersection(*filter(None, (by_id, by_email, by_mailbox, by_name)))
        if not agreed:
            raise NoRow("their id, address and name point to different rows")
        return agreed


def match(layout: Layout, people: list[Person], ledger: dict[str, Origin]) -> tuple[dict[str, Row], dict[str, str]]:
    """The row of each student who has one, and for the others, why not."""
    sheet, rows, unmatched = Rows(layout), {}, {}
    for person in people:
        try:
            rows[person.id] = sheet.of(person, ledger.get(person.id))
        except NoRow as cause:
            unmatched[person.id] = str(cause)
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
    if "@" in text:  # In an address, order and punctuation tell people apart.
        return folded(text)
    return " ".join(word.lstrip("0") if word.isdigit() else word for word in sorted(_words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())

"""`leafmark split` and `merge`: hand-marked answers out to several markers as spreadsheets, and their marks back."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..course.assignment import Question
from ..course.files import digest, write
from ..errors import LeafmarkError
from ..gradebook.book import Book
from ..gradebook.standing import Standing
from ..pages.feedback import write_feedback
from ..pages.spreadsheet import csv_text
from ..text import numbered
from .sheet import Sheet, number

COLUMNS = ["key", "student", "question", "answer", "out of", "mark", "comment"]
GUIDE = "guide"
LONGEST_CELL = 32_000  # Excel's limit, less room for a remark.
# What the sheets give one answer: each different (mark, comment), with words that say which sheet gave it.
Given = dict[tuple[float, str], str]


@dataclass(frozen=True)
class Written:
    """One student's answer to a question, with the mark and comment that the gradebook has for it."""

    student: str
    question: Question
    text: str
    awaits: bool
    mark: float | None
    comment: str

    @property
    def key(self) -> str:
        """Names its row in a sheet. It changes when the answer does, and no spreadsheet takes it for a number."""
        return "k" + digest([self.student, self.question.name, self.text])[:16]


class FilledRow(NamedTuple):
    """A row that a marker filled in, as it was typed."""

    key: str
    student: str
    out_of: str
    mark: str
    comment: str


def split(book: Book, markers: list[str]) -> list[tuple[Path, int]]:
    """Share out the answers that await a mark. No earlier sheet is overwritten."""
    waiting = [written for written in _written(book) if written.awaits and written.text]
    folder, sheets = book.course.private_folder("marking") / book.assignment.name, []
    guides = [[GUIDE, "", q.name, f"{q.prompt}\n\n{q.guide}", q.points, "", ""] for q in book.assignment.questions]
    for index, marker in enumerate(markers):
        if share := waiting[index :: len(markers)]:
            name = re.sub(r"[^\w-]+", "_", marker)
            paths = (folder / f"{stem}.csv" for stem in numbered(name))
            path = next(path for path in paths if not path.exists())
            rows = [[w.key, w.student, w.question.name, _fitted(w.text), w.question.points, "", ""] for w in share]
            write(path, csv_text([COLUMNS, *guides, *rows]).encode("utf-8-sig"), 0o660)  # Excel needs the BOM.
            sheets.append((path, len(share)))
    return sheets


def merge(
    book: Book, paths: list[Path], overwrite: bool = False, on_drop: Callable[[str], None] = print
) -> tuple[int, list[str]]:
    """Store the sheets' marks. Gives how many were stored, and a line about each that was not.

    `on_drop` gets a line about each answer whose earlier comment or extra credit is gone.
    """
    answers = {written.key: written for written in _written(book)}
    given: defaultdict[str, Given] = defaultdict(dict)  # By key.
    problems, doubtful = [], set()
    for path in paths:
        for row in _filled_rows(Sheet(path, book.course.settings)):
            where, mark = f"{path.name}, {row.student}", number(row.mark)
            if row.key not in answers:
                problems.append(f"{where}: no current answer has this key; has newer work come in?")
                continue
            points = answers[row.key].question.points
            if number(row.out_of) not in (None, points):
                problems.append(f"{where}: marked out of {row.out_of}, but it is now out of {points:g}.")
            elif mark is None or not 0 <= mark <= points:
                problems.append(f"{where}: {row.mark!r} is not a mark from 0 to {points:g}.")
                doubtful.add(row.key)
            else:
                remark = f" ({row.comment!r})" if row.comment else ""
                given[row.key][mark, row.comment] = f"{path.name} gives {mark:g}{remark}"
    stored: list[str] = []
    for key, versions in given.items():
        written = answers[key]
        if conflict := _conflict(written, versions, overwrite):
            problems.append(f"{written.student}: {conflict}")
        elif key not in doubtful:
            if dropped := book.mark_by_hand(written.student, written.question.name, *_agreed(versions)):
                on_drop(f"{written.student}, {written.question.name}: {' and '.join(dropped)}.")
            stored.append(written.student)
    for student in dict.fromkeys(stored):
        write_feedback(book, book.standing(student))
    return len(stored), problems


def _conflict(written: Written, versions: Given, overwrite: bool) -> str:
    """How the sheets disagree about an answer, with each other or with the gradebook. Empty if they do not."""
    sources = list(versions.values())
    marks, comments = {mark for mark, _ in versions}, {comment for _, comment in versions if comment}
    if len(marks) > 1 or len(comments) > 1:
        return f"{', but '.join(sources)}."
    mark, comment = _agreed(versions)
    differs = written.mark not in (None, mark) or (comment and written.comment not in ("", comment))
    if differs and not overwrite:
        has = "a comment" if written.mark is None else f"{written.mark:g} ({written.comment or 'no comment'})"
        return f"{sources[0]}, but the gradebook has {has}. --overwrite replaces it."
    return ""


def _agreed(versions: Given) -> tuple[float, str]:
    """The mark and comment of sheets that agree. Some of them may have left the comment out."""
    return max(versions, key=lambda version: bool(version[1]))


def _written(book: Book) -> Iterator[Written]:
    if not book.assignment.questions:
        raise LeafmarkError(f"{book.assignment.name} has no question that is marked by hand.")
    for standing in map(book.standing, book.students()):
        answers = book.written(standing)
        for question in book.assignment.questions:
            if question.name in answers and question.name in standing.marks:
                yield _of(standing, question, answers[question.name])


def _of(standing: Standing, question: Question, text: str) -> Written:
    name = question.name
    awaits = not standing.excused and name in standing.awaited
    if name in standing.outdated:  # What was given to earlier work is no rival to a new mark.
        return Written(standing.student, question, text, awaits, None, "")
    mark, comment = standing.marks[name].manual, standing.comments.get(name, "")
    return Written(standing.student, question, text, awaits, mark, comment)


def _filled_rows(sheet: Sheet) -> Iterator[FilledRow]:
    needed = ["key", "student", "mark", "comment"]
    if missing := [name for name in needed if name not in sheet.headings]:
        raise LeafmarkError(f"{sheet.path} has no column {missing[0]!r}. Use a sheet that `leafmark split` made.")
    for row in sheet.rows:
        key, student, mark, comment = (row[sheet.headings.index(name)] for name in needed)
        if key.lower() != GUIDE and (mark or comment):
            out_of = row[sheet.headings.index("out of")] if "out of" in sheet.headings else ""
            yield FilledRow(key.lower(), student, out_of, mark, comment.replace("\r\n", "\n"))


def _fitted(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "\n(Cut off here. Formgrader shows it all.)"

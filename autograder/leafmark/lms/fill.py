"""`leafmark fill`: final marks into the instructor's own grade sheet."""

from collections import defaultdict
from pathlib import Path

from ..course.files import PRIVATE, write
from ..course.ordinary import all_names
from ..errors import LeafmarkError
from ..gradebook.book import Book
from ..gradebook.standing import Standing, Status
from ..submissions.attempts import System, read_ledger
from ..text import counted, titled
from .layout import Layout, find_layout
from .matching import match
from .roster import Person, read_roster
from .sheet import Sheet, number
from .uploading import for_canvas, for_moodle

EXCUSED = "EX"  # In Canvas.


def fill(book: Book, path: Path, out: Path, wanted: str | None = None) -> list[str]:
    """Copy the sheet to `out` with the final marks. Says what was filled in, and whose cells were left alone."""
    course, name = book.course, book.assignment.name
    sheet = Sheet(path, course.settings, or_western=True)
    others = [other for other in all_names(course) if other != name]
    layout = find_layout(sheet, name, others, wanted)
    roster = read_roster(course)
    people = [roster.get(student, Person(student)) for student in book.students()]
    rows, unmatched = match(layout, people, read_ledger(course, name))
    left = defaultdict(list, {"Unmatched": [f"{book.who(student)}: {why}" for student, why in unmatched.items()]})
    if unmatched and not rows:
        examples = "".join(f"\n  {line}" for line in left["Unmatched"][:5])
        raise LeafmarkError(f"No student of {name} has a row in {path}, so nothing was written.{examples}")
    maximum, filled, marked_excused = number(layout.maximum), 0, []
    for student, row in rows.items():
        standing = book.standing(student)
        if standing.status is Status.EXCUSED and layout.system is System.CANVAS:
            sheet.put(row, layout.column, EXCUSED)
            marked_excused.append(standing.who)
        elif standing.status is Status.EXCUSED:
            left["Excused (exclude their grade in Moodle's gradebook)"].append(standing.who)
        elif standing.status is not Status.GRADED:
            left[standing.status.words.capitalize()].append(standing.who)
        elif row[layout.column].upper() == EXCUSED:
            left["Excused in the sheet"].append(standing.who)
        else:
            sheet.put(row, layout.column, _cell_text(standing, layout))
            filled += 1
    matched = set(rows.values())
    left["Rows without a submission"] = [row[0] for _, row in layout.people if row not in matched]
    content, advice = for_canvas(sheet) if layout.system is System.CANVAS else for_moodle(sheet)
    write(out, content, PRIVATE)

    scale = f", out of {maximum:g}" if maximum else ""
    marks = counted(filled, "mark")
    lines = [f'Wrote {out}: {marks} in {layout.system}\'s column "{sheet.header[layout.column]}"{scale}.']
    lines += titled({f"Excused, and given {EXCUSED}": marked_excused})
    return lines + titled({f"{title}, and left as they were": entries for title, entries in left.items()}) + advice


def _cell_text(standing: Standing, layout: Layout) -> str:
    """The final mark, scaled to the sheet's maximum, with the sheet's decimal point or comma."""
    mark, maximum = standing.score, number(layout.maximum)
    if maximum and standing.max_score:
        mark = mark * maximum / standing.max_score
    if maximum and layout.system is System.MOODLE:  # It would silently skip a mark that extra credit took higher.
        mark = min(mark, maximum)
    text = f"{mark + 1e-9:.2f}".rstrip("0").rstrip(".")  # The addition rounds an exact half up.
    uses_comma = "," in layout.maximum[-3:]
    return text.replace(".", ",") if uses_comma else text

"""Which assignment a loose file belongs to."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from ..course.assignment import Assignment
from ..course.settings import Settings
from ..selfcheck.program.program import defines
from .files import Unreadable, entries
from .submission import cells_of


def identify(path: Path, assignments: list[Assignment], settings: Settings) -> Assignment | None:
    """The assignment whose answers a file holds. Its name only breaks a tie, or speaks for an unreadable file."""
    defined: Counter[str] = Counter()
    with suppress(Unreadable):
        for entry in entries(path, settings):
            with suppress(Unreadable):
                cells = cells_of(entry)
                text, ids = "\n".join(cell.text for cell in cells), {cell.grade_id for cell in cells}
                for assignment in assignments:
                    defined[assignment.name] += sum(
                        name in ids or defines(text, name, kind) for name, kind in assignment.lesson.answers.items()
                    )

    def evidence(assignment: Assignment) -> tuple[float, bool]:
        return defined[assignment.name] / len(assignment.lesson.answers), assignment.name in path.name.lower()

    best = max(assignments, key=evidence, default=None)
    return best if best and any(evidence(best)) else None


def why_unknown(path: Path, settings: Settings) -> str:
    try:
        for entry in entries(path, settings):
            if not entry.is_document:
                cells_of(entry)
    except Unreadable as cause:
        return f"{path.name.encode(errors='replace').decode()} cannot be read: {str(cause).rstrip('.')}."
    return "It defines none of the answers of this course's assignments; is it another course's?"

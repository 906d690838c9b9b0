"""Commands for one student's exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import LeafmarkError
from .terminal import Name, say, this_course

if TYPE_CHECKING:
    from ..gradebook.book import Book

app = typer.Typer()

Students = Annotated[list[str], typer.Argument(metavar="STUDENT...", help="Their ids.")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]
LONGEST_EXTENSION_DAYS = 3650


@app.command()
def extend(
    name: Name,
    students: Students,
    days: Annotated[float | None, typer.Option(metavar="N", help="Counted from the class's deadline.")] = None,
    hours: Annotated[float | None, typer.Option(metavar="N", help="Added to any days.")] = None,
    undo: Undo = False,
) -> None:
    """Give a student a later deadline, in place of any earlier extension."""
    if undo == (days is not None or hours is not None):
        raise LeafmarkError("Give either --days N or --hours N, or else --undo.")
    if not all(0 <= part <= LONGEST_EXTENSION_DAYS for part in (days or 0, (hours or 0) / 24)):
        raise LeafmarkError(f"An extension must be from 0 to {LONGEST_EXTENSION_DAYS} days.")
    with _book_with(name, students) as book:
        for student in students:
            book.extend(student, timedelta(days=days or 0, hours=hours or 0))
            _tell(book, student)
        if book.duedate is None and not undo:
            say(f"{name} has no deadline yet. The extension counts once it has one.")


@app.command()
def excuse(name: Name, students: Students, undo: Undo = False) -> None:
    """Excuse a student from an assignment: they get no score. Their work and marks are kept."""
    with _book_with(name, students) as book:
        for student in students:
            book.excuse(student, not undo)
            _tell(book, student)


@contextmanager
def _book_with(name: str, students: list[str]) -> Iterator["Book"]:
    """Lock the course and open the book, in which the assignment is entered if need be."""
    from ..course.assignment import Assignment
    from ..course.ordinary import any_assignment
    from ..gradebook.book import open_book, open_gradebook
    from ..gradebook.registering import register

    course = this_course()
    assignment = any_assignment(course, name)
    with course.locked():
        if isinstance(assignment, Assignment):
            register(course, assignment)
        else:
            with open_gradebook(course) as gradebook:
                gradebook.update_or_create_assignment(assignment.name)
        with open_book(course, assignment) as book:
            _refuse_unknown(book, students)
            yield book


def _refuse_unknown(book: "Book", students: list[str]) -> None:
    """Raise for an id that the course has never seen. A slip would leave the real student without their exception."""
    from ..course.ordinary import all_names

    known = {*book.names, *book.students()}
    for name in all_names(book.course):
        known.update(book.course.students("submitted", name))
    by_lower_case = {each.lower(): each for each in known}
    for student in students:
        if student not in known:
            alike = get_close_matches(student.lower(), by_lower_case, n=1)
            guess = f" Did you mean {by_lower_case[alike[0]]}?" if alike else ""
            raise LeafmarkError(f"The course has no student {student!r}.{guess} `nbgrader db student add` adds one.")


def _tell(book: "Book", student: str) -> None:
    """Bring their feedback up to date, and say where they now stand."""
    from ..pages.feedback import write_feedback

    write_feedback(book, standing := book.standing(student))
    facts = [standing.status.words]
    if standing.has_mark:
        facts.append(f"{standing.score:g} / {standing.max_score:g}")
        if standing.penalty:
            facts.append(f"after a late penalty of {standing.penalty:g}")
    due = None if standing.excused else book.due(student)
    deadline = f" Due {due:%Y-%m-%d %H:%M} UTC." if due else ""
    say(f"{standing.who}: {', '.join(facts)}.{deadline}")

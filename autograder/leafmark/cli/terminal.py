"""What all commands share: their common arguments, the course, and how they print."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..text import printable

if TYPE_CHECKING:
    from ..course.course import Course
    from ..gradebook.book import Book

Name = Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Such as trees.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="How many workers; by default, one for each core.")]
Unconfined = Annotated[
    bool, typer.Option("--unconfined", help="Go on where code cannot be confined. It can then reach your files.")
]


def this_course(unconfined: bool = False) -> "Course":
    from ..course.course import open_course

    course = open_course(Path.cwd())
    if unconfined:
        course.unconfine()
    return course


@contextmanager
def this_book(name: str, locked: bool = True) -> Iterator["Book"]:
    """Open an assignment's book in this course. A command that writes no marks or feedback needs no lock."""
    from ..gradebook.book import book_of

    course = this_course()
    with course.locked() if locked else nullcontext(), book_of(course, name) as book:
        yield book


def say(*lines: str, error: bool = False) -> None:
    """Print lines, which may hold a student's text, in whatever encoding the terminal has."""
    stream = sys.stderr if error else sys.stdout
    for line in lines:
        print(printable(line).encode(stream.encoding, "replace").decode(stream.encoding), file=stream, flush=True)


def warn(line: str) -> None:
    say(line, error=True)


def shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def progress(outcomes: Iterable[Any], total: int) -> Iterable[Any]:
    if not total or not sys.stderr.isatty():
        return outcomes
    from rich.console import Console
    from rich.progress import track

    return track(outcomes, f"Grading {total}", total, console=Console(stderr=True), transient=True)

"""Commands for marking."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..errors import LeafmarkError
from ..text import counted, titled
from .terminal import Jobs, Name, Unconfined, progress, say, shown, this_book, this_course, warn

app = typer.Typer()


class Time(StrEnum):
    claimed = "claimed"
    arrived = "arrived"


@app.command()
def grade(
    name: Name,
    jobs: Jobs = None,
    student: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this student; may be repeated.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Grade unchanged work again too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say whose marks would change; store nothing.")] = False,
    unconfined: Unconfined = False,
) -> None:
    """Grade submitted/ into the gradebook and feedback/."""
    from ..course.ordinary import Ordinary, any_assignment
    from ..grading import grade

    course = this_course(unconfined)
    assignment = any_assignment(course, name)
    everyone = course.students("submitted", assignment.name)
    if missing := sorted(set(student or ()) - set(everyone)):
        raise LeafmarkError(f"There is no {shown(course.folder('submitted', assignment.name, missing[0]))}.")
    if not everyone:
        raise LeafmarkError(f"Nobody has submitted {name}. Run `nbgrader collect {name}` or `leafmark import` first.")
    students = sorted(set(student or everyone))
    if isinstance(assignment, Ordinary):
        from ..adapter.ordinary_grading import grade_ordinary

        say(*grade_ordinary(course, assignment, students, force, dry_run, progress).lines())
    else:
        say(*grade(course, assignment, students, jobs, force, dry_run, progress).lines())


@app.command()
def score(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Notebooks, scripts, zips or folders.")],
    assignment: Annotated[str | None, typer.Option(metavar="NAME", help="By default, told from each file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
    jobs: Jobs = None,
    unconfined: Unconfined = False,
) -> None:
    """Mark the code in loose files, and store nothing."""
    from ..gradebook.standing import held_lines
    from ..scoring.loose import score

    for file, result in zip(files, score(this_course(unconfined), files, assignment, jobs, warn), strict=True):
        summary = {"file": str(file)} | result.summary()
        if as_json:
            print(json.dumps(summary), flush=True)
            continue
        mark = "no mark" if result.score is None else f"{result.score:g} / {result.max_score:g}"
        if result.is_unreadable:
            mark = "needs attention"
        elif result.review:
            mark += ", not final"
        say(f"{file}: {mark}", *(f"  {note}" for note in summary["notes"]))
        say(*(f"  Held for review: {reason}" for reason in held_lines(result.review)))
        say(*(f"  {line}" for found in result.exercises.values() for line in found.verdict.text().split("\n")))


@app.command()
def report(name: Name) -> None:
    """Write the class report, one HTML file."""
    from ..pages.class_report import write_report

    with this_book(name) as book:
        say(f"Wrote {shown(write_report(book))}")


@app.command()
def split(
    name: Name, markers: Annotated[list[str], typer.Argument(metavar="MARKER...", help="A name for each sheet.")]
) -> None:
    """Share the answers that await a hand mark among markers, as spreadsheets."""
    from ..lms.markers import split

    with this_book(name, locked=False) as book:
        sheets = split(book, markers)
        ungraded = [each.who for each in map(book.standing, book.students()) if each.work_changed and not each.excused]
    for path, size in sheets:
        say(f"Wrote {shown(path)}: {counted(size, 'answer')}.")
    if not sheets:
        say("No answer awaits a hand mark.")
    say(*titled({f"Left out until `leafmark grade {name}` has run": ungraded}))


@app.command()
def settle(
    name: Name,
    students: Annotated[list[str], typer.Argument(metavar="STUDENT...")],
    time: Annotated[Time | None, typer.Option(help="Which time counts: the sender's or the file system's.")] = None,
    account: Annotated[int | None, typer.Option(metavar="NUMBER", help="Which account is the student's.")] = None,
) -> None:
    """Settle work that is held because its time or its sender is in doubt."""
    from ..lms.settling import settle

    if time is None and account is None:
        raise LeafmarkError("Say what to settle: --time claimed, --time arrived, or --account NUMBER.")
    with this_book(name) as book:
        for student in students:
            say(f"{student}: {settle(book, student, time.value if time else None, account)}")


@app.command()
def merge(
    name: Name,
    sheets: Annotated[list[Path], typer.Argument(metavar="SHEET...", exists=True, dir_okay=False)],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace marks that the gradebook has.")] = False,
) -> None:
    """Store the marks and comments from markers' sheets."""
    from ..lms.markers import merge

    dropped: list[str] = []
    with this_book(name) as book:
        stored, problems = merge(book, sheets, overwrite, dropped.append)
    say(f"Stored {counted(stored, 'mark')}.", *titled({"Dropped with the earlier mark": dropped}))
    if problems:
        say(*titled({"Not stored": problems}))
        raise typer.Exit(1)

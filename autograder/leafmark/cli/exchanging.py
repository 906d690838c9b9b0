"""Commands for an LMS and Gradescope."""

from pathlib import Path
from typing import Annotated

import typer

from ..text import counted
from .terminal import Name, say, shown, this_book, this_course

app = typer.Typer()


@app.command("import")
def import_(
    name: Name,
    download: Annotated[Path, typer.Argument(metavar="ZIP", exists=True, help="A zip, or a folder.")],
    force: Annotated[bool, typer.Option("--force", help="Take this work even where it seems older.")] = False,
) -> None:
    """Put a download from Canvas or Moodle, or a folder of work, into submitted/."""
    from ..course.ordinary import any_assignment
    from ..lms.importing import import_download

    course = this_course()
    imported = import_download(course, any_assignment(course, name).name, download, force)
    say(*imported.lines(), f"Next: leafmark grade {name}")


@app.command()
def feedback(
    name: Name,
    out: Annotated[Path | None, typer.Option(help="By default, reports/ASSIGNMENT-feedback.zip.")] = None,
) -> None:
    """Zip the feedback pages, named for the LMS's bulk upload."""
    from ..lms.returning import write_feedback_zip

    with this_book(name) as book:
        out = out or book.course.private_folder("reports") / f"{book.assignment.name}-feedback.zip"
        students, left_out, notes = write_feedback_zip(book, out)
    say(f"Wrote {shown(out)}: feedback for {counted(students, 'student')}.", *notes)
    if left_out:
        say(f"Left out until `leafmark grade {name}` has run: {', '.join(left_out)}")


@app.command()
def fill(
    name: Name,
    sheet: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="Canvas's gradebook or Moodle's worksheet.")
    ],
    out: Annotated[Path, typer.Option(help="The sheet to upload.")],
    column: Annotated[str | None, typer.Option(help="The heading of the column for the marks.")] = None,
) -> None:
    """Put final marks into the grade sheet that you downloaded."""
    from ..lms.fill import fill

    with this_book(name, locked=False) as book:
        say(*fill(book, sheet, out, column))


@app.command()
def gradescope(name: Name, out: Annotated[Path, typer.Option(help="The zip to upload.")]) -> None:
    """Write a Gradescope autograder with the same checks and marks."""
    from ..grading import course_seed
    from ..lms.gradescope import write_autograder
    from ..scoring.audit import prove_reference

    course = this_course()
    assignment, seed = course.assignment(name), course_seed(course)
    prove_reference(assignment, course.settings, seed)
    write_autograder(course, assignment, seed, out)
    points = sum(assignment.lesson.points.values())
    say(f"Wrote {out}. Set Gradescope's autograder points to {points:g}. It holds the answers, so keep it private.")

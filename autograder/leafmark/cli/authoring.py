"""Commands for making a course and its assignments."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import LeafmarkError
from .terminal import Name, Unconfined, progress, say, shown, this_course, warn

app = typer.Typer()
OptionalName = Annotated[str | None, typer.Argument(metavar="[ASSIGNMENT]", help="By default, all of them.")]


@app.command()
def demo(folder: Annotated[Path, typer.Option(help="Where to make it.")] = Path("leafmark-demo")) -> None:
    """Take a sample class through the whole cycle."""
    from .demo import demo

    demo(folder, say, progress)


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    earlier: Annotated[
        Path | None, typer.Option("--from", help="Take the lessons, checks and settings of this course, and no data.")
    ] = None,
) -> None:
    """Make a new course, built and ready to release."""
    from ..build.init import init

    names = init(folder, earlier, warn=warn).assignment_names()
    say(f"Made a course in {folder} with {', '.join(names)}. Back up its .leafmark-seed. In that folder, run one of:")
    say("  nbgrader release_assignment ASSIGNMENT   to release through nbgrader's exchange")
    say("  leafmark handout ASSIGNMENT              to get files to post on an LMS")


@app.command()
def add(
    lessons: Annotated[list[str] | None, typer.Argument(metavar="LESSON...", help="Such as trees.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every shipped lesson.")] = False,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Even if yours is edited or in use. It is kept in .leafmark-replaced/."),
    ] = False,
) -> None:
    """Put shipped lessons into this nbgrader course, or bring them up to date."""
    from ..build.shipped import shipped_names

    shipped = shipped_names()
    names = [name.rstrip("/") for name in lessons or []]
    if unknown := [name for name in names if name not in shipped]:
        raise LeafmarkError(f"There is no lesson {unknown[0]!r}. Leafmark ships {', '.join(shipped)}.")
    if not names and not everything:
        raise LeafmarkError(f"Name some lessons, or pass --all. Leafmark ships {', '.join(shipped)}.")

    from ..build.adding import add_lesson
    from ..build.joining import join

    course, failed = join(Path.cwd(), say), False
    with course.locked():
        for name in shipped if everything else names:
            try:
                say(f"{name} {add_lesson(course, name, replace)}")
            except LeafmarkError as error:
                warn(f"Error in {name}: {error}")
                failed = True
    raise typer.Exit(failed)


@app.command()
def build(name: OptionalName = None) -> None:
    """Make release/ and solutions/ afresh from source/."""
    from ..build.everything import build
    from ..build.released import exchange_notice

    course = this_course()
    names = [name] if name else course.assignment_names()
    failed = build(course, names)
    built = [each for each in names if each not in failed]
    if built or not failed:
        say(f"Built release/ and solutions/ for {', '.join(built) or 'no assignment'}.")
    for notice in filter(None, (exchange_notice(course, each) for each in built)):
        warn(notice)
    for each, error in failed.items():
        warn(f"Error in {each}: {error}")
    raise typer.Exit(bool(failed))


@app.command()
def handout(name: Name) -> None:
    """Write a zip to post on an LMS, and for a Leafmark lesson a self-contained notebook too."""
    from ..build.handout import write_handout
    from ..build.ordinary_handout import write_ordinary_handout
    from ..course.ordinary import Ordinary, any_assignment

    course = this_course()
    if isinstance(assignment := any_assignment(course, name), Ordinary):
        archive = write_ordinary_handout(course, assignment.name, course.private_folder("handouts"), warn)
        say(f"Wrote {shown(archive)}, for Jupyter.")
        return
    archive, alone = write_handout(course, assignment, course.private_folder("handouts"))
    say(f"Wrote {shown(archive)}, for Jupyter.", f"Wrote {shown(alone)}, which works alone, as in Colab.")


@app.command()
def audit(
    name: OptionalName = None,
    seeds: Annotated[int, typer.Option(min=1, help="How many course seeds to try.")] = 1,
    answers: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="More answers, in ASSIGNMENT/right/ and wrong/.")
    ] = None,
    unconfined: Unconfined = False,
) -> None:
    """Prove the checks on stubs, right answers and known mistakes."""
    from ..course.course import TRIAL_SEED
    from ..scoring.audit import audit

    course, failed = this_course(unconfined), False
    tried = [course.seed() or TRIAL_SEED, *map(str, range(1, seeds))]
    for each in [name] if name else course.assignment_names():
        try:
            assignment = course.assignment(each)
            tally = audit(assignment, course.settings, tried, answers and answers / assignment.name, progress)
        except LeafmarkError as error:
            warn(f"Error in {each}: {error}")
            failed = True
            continue
        say(f"{assignment.name}: {tally}", *(f"  {problem}" for problem in tally.problems))
        failed |= bool(tally.problems)
    raise typer.Exit(failed)

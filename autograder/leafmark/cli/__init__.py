"""The command line. A command imports what it needs when it runs, so that `--help` is quick."""

import gc
import sys
import warnings
from typing import Annotated

import typer

from .. import SELDOM
from ..errors import LeafmarkError
from . import authoring, exchanging, grading, people
from .terminal import say

app = typer.Typer(
    help="Autograded Jupyter exercises for nbgrader. Commands work on the course in the current folder.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (authoring, grading, people, exchanging):
    app.add_typer(commands.app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"leafmark {version('leafmark')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # jsonschema does well without this parser of web addresses. Hidden, nbgrader loads in 1 s of CPU rather than 2.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    gc.set_threshold(SELDOM)
    warnings.filterwarnings("ignore", "Cell is missing an id")  # As in the header that `nbgrader quickstart` makes.
    try:
        app()
    except LeafmarkError as error:
        say(f"Error: {error}", error=True)
        sys.exit(1)
    except OSError as error:
        say(f"Error: {error.filename or 'a file'} cannot be used: {error.strerror or error}.", error=True)
        sys.exit(1)
    finally:
        gc.freeze()  # Or Python would spend half a second on nbgrader's objects as it exits.

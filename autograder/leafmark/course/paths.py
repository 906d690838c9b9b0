"""Letting a course lie at any path. nbgrader puts that path unescaped into URLs and glob patterns."""

import glob
import os
import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..errors import LeafmarkError
from .files import PRIVATE

GRADEBOOK = "gradebook.db"


@cache
def glob_literally(folder: str) -> None:
    """From now on, a pattern that starts with `folder` means that very folder. nbgrader globs in a dozen modules."""
    if (escaped := glob.escape(folder)) == folder:
        return
    stock = glob.glob

    def literal(pathname: Any, **options: Any) -> list[Any]:
        if isinstance(pathname, str) and pathname.startswith(folder + os.sep):
            pathname = escaped + pathname.removeprefix(folder)
        return stock(pathname, **options)

    glob.glob = literal


def own_gradebook(root: Path, course_id: str, is_shared: bool) -> str:
    """The URL of the gradebook inside the course. A new one is closed to other accounts."""
    path = root / GRADEBOOK
    with suppress(OSError):  # It is there already, or this is a student, who has no use for it.
        path.touch(0o660 if is_shared else PRIVATE, exist_ok=False)
    if not {"?", "%"} & set(str(path)):
        return f"sqlite:///{path}"
    if stray := stray_gradebook(root, course_id):
        _bring_in(stray, path)
    from sqlalchemy import URL

    # SQLite's own URIs get through every version of SQLAlchemy, which differ in what they unescape.
    return URL.create("sqlite", database=path.as_uri(), query={"uri": "true"}).render_as_string()


def stray_gradebook(root: Path, course_id: str) -> Path | None:
    """Where the marks went if the path was ever read as a URL, which ends at the first question mark."""
    before, mark, _ = str(root).partition("?")
    if not mark:
        return None
    for path in filter(Path.is_file, [Path(unquote(before)), Path(before)]):
        with suppress(sqlite3.Error), closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
            is_ours = path.stat().st_uid in (os.geteuid(), root.stat().st_uid)
            if is_ours and database.execute("SELECT 1 FROM course WHERE id = ?", [course_id]).fetchone():
                return path
    return None


def start_gradebook(root: Path) -> None:
    """Make a new course's gradebook. It must not be an empty file, which `_bring_in` would fill."""
    (root / GRADEBOOK).touch(PRIVATE)
    with closing(sqlite3.connect(root / GRADEBOOK)) as database:
        database.execute("VACUUM")


def _bring_in(stray: Path, path: Path) -> None:
    """Copy a stray gradebook into the course. It stays, since courses at similar paths may have shared it."""
    stray.chmod(path.stat().st_mode)
    if not path.stat().st_size:
        with closing(sqlite3.connect(stray)) as old, closing(sqlite3.connect(path)) as new:
            old.backup(new)
    elif stray.stat().st_mtime > path.stat().st_mtime:
        raise LeafmarkError(
            f"This course has two gradebooks: {path}, and {stray}, which changed later. "
            "Move away the one that you do not want, then try again."
        )

"""Plugging Leafmark into an nbgrader course that exists already."""

import re
from collections.abc import Callable
from pathlib import Path

from traitlets.config import Config

from ..course.configuration import CONFIG, with_files
from ..course.course import SEED, Course, open_course
from ..errors import LeafmarkError

PLUG_IN = """
# Leafmark replaces only nbgrader's defaults: every setting of yours still holds.
from leafmark.adapter import plug_in

plug_in(get_config(), __file__)
"""
CALLS_PLUG_IN = re.compile(rb"^\s*[\w.]*plug_in\(", re.M)
NOT_FOR_GIT = [".leafmark-*", "attempts/", "exchange/", "handouts/", "marking/", "reports/"]


def join(folder: Path, say: Callable[[str], None]) -> Course:
    """Plug Leafmark into the course in `folder`. It only adds to what is there, and adds nothing a second time."""
    folder = folder.resolve()
    course = Course(folder, with_files(Config(), folder))
    config = folder / CONFIG
    if not config.is_file() and not course.folders("source"):
        raise LeafmarkError(
            f"This folder is not a course: it has no {CONFIG} and no assignment. "
            "Go to your course, or make one with `leafmark init DIR`."
        )
    if not CALLS_PLUG_IN.search(_read(config)):
        if course.root != folder:
            raise LeafmarkError(f"c.CourseDirectory.root says that the course is {course.root}. Run this there.")
        _append(config, PLUG_IN)
        course = open_course(folder)
        say(f"Plugged Leafmark into {CONFIG}. Restart Jupyter if it is running.")
        say(f"The exchange is {course.config.Exchange.root}." if _uses_folder(course) else "The exchange stays yours.")
        if _uses_folder(course) and course.config.Exchange.root == str(folder / "exchange"):
            make_exchange(folder)
    _keep_out_of_git(course)
    # A new seed in place of a lost one would change marks.
    if not course.seed() and not any(course.students("autograded", name) for name in course.assignment_names()):
        course.make_seed()
        say(f"Made {SEED}, which git ignores. Back it up.")
    return course


def make_exchange(root: Path) -> None:
    if not (exchange := root / "exchange").exists():
        exchange.mkdir()
        exchange.chmod(0o1777)


def exchange_folder(course: Course) -> Path | None:
    """The exchange's root, or None if releases go somewhere else, as with ngshare."""
    return Path(course.config.Exchange.root) if _uses_folder(course) else None


def _uses_folder(course: Course) -> bool:
    return str(course.config.ExchangeFactory.get("release_assignment")).startswith("leafmark.")


def _keep_out_of_git(course: Course) -> None:
    path = course.root / ".gitignore"
    ignored = {line.strip().lstrip("/") for line in _read(path).decode(errors="replace").splitlines()}
    if missing := [f"/{pattern}" for pattern in NOT_FOR_GIT if pattern not in ignored]:
        _append(path, "\n".join(["", "# Leafmark's seed, and students' data.", *missing, ""]))


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def _append(path: Path, text: str) -> None:
    """Add to a file in place, so that it keeps its owner, mode and links."""
    with path.open("a", encoding="utf-8") as file:
        file.write(text)

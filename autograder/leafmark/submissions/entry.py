"""One file of a submission, and what its name says about it."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from ..course.settings import Settings

IS_LINK = "it is a link that points out of the submission"
CLUTTER = {"__MACOSX", "__pycache__", "selfcheck", "site-packages", "feedback"}


@dataclass(frozen=True)
class Entry:
    name: str
    data: bytes = b""
    problem: str = ""


def is_clutter(name: str) -> bool:
    return any(part in CLUTTER or part.startswith(".") for part in PurePosixPath(name).parts)


def is_script(name: str) -> bool:
    return name.lower().endswith(".py")


def could_hold_work(name: str) -> bool:
    """Whether a file's name could be that of work. Browsers also save trees.ipynb.txt or trees.json."""
    return ".ipynb" in PurePosixPath(name).name.lower() or name.lower().endswith((".py", ".zip", ".json"))


def too_large(settings: Settings) -> str:
    return f"it is larger than the size limit of {settings.file_mb:g} MB"

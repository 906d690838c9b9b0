"""One file of a submission, and what its name says about it."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ..course.settings import Settings

IS_LINK = "it is a link that points out of the submission"
CLUTTER = {"__MACOSX", "__pycache__", "selfcheck", "site-packages", "feedback"}
# An answer may come in any form, so these list what cannot be one.
NOT_DOCUMENTS = {"requirements.txt", "thumbs.db", "desktop.ini"}
FOR_MACHINES = (
    ".csv", ".tsv", ".npy", ".npz", ".pkl", ".pickle", ".joblib", ".parquet", ".h5", ".db", ".log", ".pyc", ".cfg",
    ".ini", ".toml", ".lock", ".yml", ".yaml", ".css", ".js",
)  # fmt: skip
NOTEBOOK_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|metadata|nbformat|nbformat_minor|worksheets)"')


@dataclass(frozen=True)
class Entry:
    name: str
    data: bytes = b""
    problem: str = ""
    is_document: bool = False  # Only a person can read it.


def is_clutter(name: str) -> bool:
    return any(part in CLUTTER or part.startswith(".") for part in PurePosixPath(name).parts)


def is_script(name: str) -> bool:
    return name.lower().endswith(".py")


def could_hold_work(name: str) -> bool:
    """Whether a file's name could be that of work. Browsers also save trees.ipynb.txt or trees.json."""
    return ".ipynb" in PurePosixPath(name).name.lower() or name.lower().endswith((".py", ".zip", ".json"))


def could_be_document(name: str) -> bool:
    """Whether a file's name could be that of an answer in words or pictures, or of a notebook that lost its ending."""
    last = PurePosixPath(name).name.lower()
    return not (could_hold_work(name) or last in NOT_DOCUMENTS or last.endswith(FOR_MACHINES))


def is_read(name: str) -> bool:
    return could_hold_work(name) or could_be_document(name)


def recognised(entry: Entry) -> Entry:
    """The entry, marked as a document unless its name or its content says that it is code."""
    return replace(entry, is_document=could_be_document(entry.name) and not NOTEBOOK_START.match(entry.data))


def too_large(settings: Settings) -> str:
    return f"it is larger than the size limit of {settings.file_mb:g} MB"

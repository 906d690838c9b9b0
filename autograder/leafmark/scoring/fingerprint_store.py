"""Fingerprints that have been taken already. Taking them runs every known mistake, which costs seconds."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from .. import PACKAGE
from ..course.assignment import Assignment
from ..course.files import digest, files_in, write
from ..selfcheck.advice.advising import Known


def made_from(assignment: Assignment) -> str:
    """A digest of all that the public fingerprints depend on."""
    parts: list[str | bytes] = [repr(assignment.lesson.limits)]
    for folder in (assignment.source, assignment.checks / "mistakes", PACKAGE / "selfcheck"):
        for path in files_in(folder):
            parts += [path.relative_to(folder).as_posix(), path.read_bytes()]
    return digest(parts)[:16]


def from_the_build(assignment: Assignment) -> dict[str, Known] | None:
    """The public fingerprints in solutions/, by answer. None if the assignment has changed since."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        data = json.loads(assignment.fingerprints.read_bytes())
        if data["made_from"] == made_from(assignment):
            return {answer: Known.from_dict(known) for answer, known in data["answers"].items()}
    return None


class SharedFingerprints:
    """What one worker has taken, for the others of its pool. Student code cannot read the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, answer: str, seed: str) -> Known | None:
        path = next(self.folder.glob(f"{digest([answer, seed])}-*"), None)
        return Known.from_dict(json.loads(path.read_bytes())) if path else None

    def put(self, answer: str, seed: str, known: Known) -> None:
        """Under a name of this worker's own, since two may finish at once."""
        write(self.folder / f"{digest([answer, seed])}-{os.getpid()}", json.dumps(asdict(known)))

"""What each hand mark was given for. The gradebook has no column for that, so a file beside it remembers.

Formgrader tells nobody when a mark is typed, but it clears the grade's "needs manual grade". So for each graded cell
the file keeps what markers are shown now, and what the mark was given for if that flag is still up.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from ..course.assignment import check_cell
from ..course.course import Course
from ..course.files import digest, write
from ..course.records import DAMAGED, MARKS_FOLDER, read_record, write_record
from ..scoring.result import Result

FORMAT = 1
HELD = "held"


@dataclass(frozen=True)
class Basis:
    """What a marker has before them. The default is unknown, and fits nothing."""

    submission: str = ""  # Digests.
    answer: str = ""  # Empty where the submission could not be read.
    maximum: float | None = None
    checks: str = ""  # What they say of the answer: its automatic mark, or HELD. Empty if it has none.

    def fits(self, other: "Basis") -> bool:
        """Whether a mark that was given on this basis holds for the other."""
        return self.has_answer_of(other) and self.maximum is not None and self.maximum == other.maximum

    def has_answer_of(self, other: "Basis") -> bool:
        """Whether both are surely of one answer. Code can change through a helper, which only the checks see."""
        if self.submission == other.submission:
            return True
        return self.answer != "" and self.answer == other.answer and self.checks == other.checks != HELD


@dataclass(frozen=True)
class Memory:
    """For one cell: what formgrader shows now, and what its hand mark was given for."""

    shown: Basis = Basis()
    given: Basis = Basis()


def bases(result: Result, maxima: dict[str, float]) -> dict[str, Basis]:
    """The Basis of each graded cell in a Result."""
    answers = {check_cell(name): exercise.code for name, exercise in result.exercises.items()} | result.written
    digests, checks = {cell: digest([text]) for cell, text in answers.items()}, _what_checks_say(result)
    return {
        cell: Basis(result.work_digest, digests.get(cell, ""), maximum, checks.get(cell, ""))
        for cell, maximum in maxima.items()
    }


def recall(course: Course, assignment: str, student: str) -> dict[str, Memory] | None:
    """A student's Memory of each graded cell, or None if their file is missing or damaged."""
    path = _path(course, assignment, student)
    with suppress(FileNotFoundError, *DAMAGED):
        data = read_record(path, FORMAT)
        return {cell: Memory(Basis(**kept["shown"]), Basis(**kept["given"])) for cell, kept in data["cells"].items()}
    return None


def remember(course: Course, assignment: str, student: str, memories: dict[str, Memory]) -> None:
    cells = {cell: asdict(memory) for cell, memory in memories.items()}
    write_record(course, _path(course, assignment, student), FORMAT, {"cells": cells})


def from_autograded(result: Result | None, notebook: Path, maxima: dict[str, float]) -> dict[str, Memory]:
    """Work out the memories of marks that have no file, from formgrader's notebook and its points."""
    if result is None:
        return {}
    with suppress(OSError, ValueError, KeyError, TypeError):
        about = [cell["metadata"].get("nbgrader", {}) for cell in json.loads(notebook.read_bytes())["cells"]]
        maxima = {cell["grade_id"]: float(cell["points"]) for cell in about if cell.get("grade")}
    shown = bases(result, maxima)
    return {cell: Memory(basis, Basis() if cell in result.outdated else basis) for cell, basis in shown.items()}


def show_points(notebook: Path, maxima: dict[str, float]) -> None:
    """Put today's points into formgrader's notebook, from which it takes the "out of" beside each mark."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        data = json.loads(notebook.read_bytes())
        for about in (cell["metadata"].get("nbgrader", {}) for cell in data["cells"]):
            if about.get("grade_id") in maxima:
                about["points"] = maxima[about["grade_id"]]
        write(notebook, json.dumps(data))


def _what_checks_say(result: Result) -> dict[str, str]:
    return {
        check_cell(name): HELD if name in result.review else f"{exercise.score:g}"
        for name, exercise in result.exercises.items()
    }


def _path(course: Course, assignment: str, student: str) -> Path:
    return course.root / MARKS_FOLDER / assignment / f"{student}.json"

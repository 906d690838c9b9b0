"""The record of one submission. Every output is a plain function of it and the gradebook."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..course.assignment import Assignment
from ..errors import LeafmarkError
from ..student.verdict import Verdict

FORMAT = 1
RESULT_FILE = "result.json"


@dataclass
class Exercise:
    score: float
    max_score: float
    verdict: Verdict
    code: str


@dataclass
class Result:
    assignment: str
    status: Literal["graded", "unreadable"]
    max_score: float
    exercises: dict[str, Exercise] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # Why the instructor should look at which file was taken.
    faults: dict[str, str] = field(default_factory=dict)  # The course's own, by check.
    unsure: list[str] = field(default_factory=list)  # Functions that a check crashed on, which a person must mark.
    review: list[str] = field(default_factory=list)  # Graded cells whose manual mark was given to other work.
    notebooks: list[str] = field(default_factory=list)  # As submitted, without .ipynb: feedback is fetched by these.
    work_digest: str = ""  # Of the submission.
    course_digest: str = ""  # Of all else that the marks depend on.

    @property
    def score(self) -> float | None:
        return round(sum(e.score for e in self.exercises.values()), 2) if self.status == "graded" else None

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)}, default=vars, ensure_ascii=False)

    def summary(self) -> dict[str, Any]:
        """What `leafmark score --json` prints."""
        exercises = {
            name: {
                "score": e.score,
                "max_score": e.max_score,
                "outcome": e.verdict.outcome,
                "message": e.verdict.text(),
            }
            for name, e in self.exercises.items()
        }
        notes = self.notes + [f"The course's check {name} is at fault: {why}" for name, why in self.faults.items()]
        head = {"assignment": self.assignment or None, "status": self.status, "score": self.score}
        return head | {"max_score": self.max_score, "exercises": exercises, "notes": notes}


def unreadable(assignment: Assignment | None, cause: str) -> Result:
    if assignment is None:
        return Result("", "unreadable", 0.0, notes=[cause])
    return Result(assignment.name, "unreadable", sum(assignment.lesson.points.values()), notes=[cause])


def read_result(folder: Path) -> Result | None:
    """None if there is none that can be used; grading then makes it again."""
    try:
        data = json.loads((folder / RESULT_FILE).read_bytes())
        if data.pop("format") > FORMAT:
            raise LeafmarkError(f"{folder / RESULT_FILE} was written by a newer Leafmark. Upgrade Leafmark to use it.")
        exercises = {
            name: Exercise(**exercise | {"verdict": Verdict.from_dict(exercise["verdict"])})
            for name, exercise in data["exercises"].items()
        }
        return Result(**data | {"exercises": exercises})
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None

"""The record of one submission. Every output is a plain function of it and the gradebook.

A new one comes from `blank`, `unreadable` or `lost`, and a stored one from `read_result`.
"""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from ..course.assignment import Assignment
from ..errors import LeafmarkError
from ..selfcheck.judge.verdict import Verdict
from ..selfcheck.program.lesson import Lesson

FORMAT = 2
RESULT_FILE = "result.json"
LOST = "Grading was cut short on the grader's machine."


@dataclass
class Exercise:
    """One answer's mark, with the verdict and the code that it is for."""

    score: float
    max_score: float
    verdict: Verdict
    code: str

    def summary(self) -> dict[str, Any]:
        fix = self.verdict.fix
        return {
            "score": self.score,
            "max_score": self.max_score,
            "outcome": self.verdict.outcome,
            "message": self.verdict.text(),
            "hint": " ".join(self.verdict.hints) or None,
            "fix": {"line": fix.line, "was": fix.was, "now": fix.now} if fix else None,
        }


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
    review: dict[str, str] = field(default_factory=dict)  # The answers that a person must mark, each with why.
    disturbed: bool = False  # The machine ended a process, so the next `grade` tries this work again.
    outdated: list[str] = field(default_factory=list)  # Format 1 only: cells whose hand mark was for other work.
    notebooks: list[str] = field(default_factory=list)  # As submitted, without .ipynb: feedback is fetched by these.
    work_digest: str = ""  # Of the submission.
    course_digest: str = ""  # Of the checks, lesson, limits and seed.
    engine_digest: str = ""  # Of Leafmark's own code. Empty for format 1, whose course_digest covers both.

    @property
    def is_unreadable(self) -> bool:
        """Whether it is unreadable by a fault of the submission's, and not of the machine's."""
        return self.status == "unreadable" and not self.disturbed

    @property
    def score(self) -> float | None:
        return round(sum(e.score for e in self.exercises.values()), 2) if self.status == "graded" else None

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, **vars(self)}, default=vars, ensure_ascii=False)

    def summary(self) -> dict[str, Any]:
        """What `leafmark score --json` prints."""
        faults = [f"The course's check {name} is at fault: {why}" for name, why in self.faults.items()]
        return {
            "assignment": self.assignment or None,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "exercises": {name: exercise.summary() for name, exercise in self.exercises.items()},
            "notes": self.notes + faults,
            "review": [f"{answer}: {reason}" for answer, reason in self.review.items()],
        }


def blank(lesson: Lesson | None) -> Result:
    """A result with no answer marked yet. `lesson` is None for a file whose assignment is not known."""
    if lesson is None:
        return Result("", "graded", 0.0)
    return Result(lesson.name, "graded", sum(lesson.points.values()))


def unreadable(assignment: Assignment | None, cause: str) -> Result:
    """The result for work that cannot be read. It has no score."""
    return replace(blank(assignment.lesson if assignment else None), status="unreadable", notes=[cause])


def lost(assignment: Assignment, cause: str = LOST) -> Result:
    """The result for work whose grading never ended. It has no score, and nothing is said against it."""
    review = dict.fromkeys(assignment.lesson.points, "The grader's own process ended before this was marked.")
    return replace(unreadable(assignment, cause), review=review, disturbed=True)


def read_result(folder: Path) -> Result | None:
    """The result that is stored in `folder`. None if there is none that can be used; grading then makes it again."""
    try:
        data = json.loads((folder / RESULT_FILE).read_bytes())
        stored_format = data.pop("format")
        if stored_format > FORMAT:
            raise LeafmarkError(f"{folder / RESULT_FILE} was written by a newer Leafmark. Upgrade Leafmark to use it.")
        if stored_format == 1:
            data = _from_format_1(data)
        exercises = {
            name: Exercise(**exercise | {"verdict": Verdict.from_dict(exercise["verdict"])})
            for name, exercise in data["exercises"].items()
        }
        return Result(**data | {"exercises": exercises})
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    for exercise in data["exercises"].values():
        exercise["verdict"]["answer"] = exercise["verdict"].pop("function")
    crashed_on = data.pop("unsure")
    return data | {"outdated": data["review"], "review": dict.fromkeys(crashed_on, "A check crashed on its result.")}

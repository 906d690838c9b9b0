"""What anyone may know about an assignment. The build saves it in the released package."""

import json
from dataclasses import dataclass
from pathlib import Path

PUBLIC_CHECKS = "test_public.py"
SAVED = Path(__file__).parents[1] / "lesson.json"


@dataclass(frozen=True)
class Lesson:
    name: str
    answers: dict[str, list[str]]  # Each graded function, in order, with its parameters.
    points: dict[str, float]
    public_share: float  # Of each function's points.
    allowed: list[str]  # What answers may use besides NumPy and the standard library.
    setup: str
    given: list[str]  # The statements of the lesson's own cells, stubs included.
    variables: list[str]  # The names that those statements assign.

    def before(self, answer: str) -> list[str]:
        names = list(self.answers)
        return names[: names.index(answer)]


def saved_lesson() -> Lesson:
    return Lesson(**json.loads(SAVED.read_bytes()))

"""What anyone may know about an assignment. The build saves it in the released package."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

PUBLIC_CHECKS = "test_public.py"
SAVED = Path(__file__).parents[1] / "lesson.json"
AnswerKind = Literal["function", "class", "value"]


@dataclass(frozen=True)
class Limits:
    """What an answer may use, in the grader and in the self-check alike. docs/safety.md explains each."""

    call_seconds: float = 2.0
    function_seconds: float = 10.0
    idle_seconds: float = 3.0
    output_mb: float = 20
    result_mb: float = 20
    result_items: int = 100_000
    result_depth: int = 100

    @property
    def turn_seconds(self) -> float:
        """The time for all of one answer's checks. It is never less than one call may take."""
        return max(self.function_seconds, self.call_seconds)


@dataclass(frozen=True)
class Lesson:
    name: str
    answers: dict[str, AnswerKind]  # In the notebook's order.
    parameters: dict[str, list[str]] = field(default_factory=dict)  # Of "gini", "Majority" and "Majority.fit".
    points: dict[str, float] = field(default_factory=dict)
    allowed: list[str] = field(default_factory=list)  # What answers may use besides NumPy and the standard library.
    may_change: list[str] = field(default_factory=list)  # The answers that may change their arguments.
    setup: str = ""
    read_only: list[str] = field(default_factory=list)  # The statements of the other read-only cells, in order.
    given: list[str] = field(default_factory=list)  # The statements of all the lesson's own cells, stubs included.
    variables: list[str] = field(default_factory=list)  # The names that only its other cells assign.
    modules: dict[str, str] = field(default_factory=dict)  # The source of each released .py file, by path.
    limits: Limits = Limits()

    def before(self, answer: str) -> list[str]:
        """The answers that come earlier in the notebook."""
        names = list(self.answers)
        return names[: names.index(answer)]


@dataclass
class Home:
    """Where the self-check finds its lesson: in its release, unless Leafmark points it at a source folder."""

    folder: Path = SAVED.parents[1]  # With the public checks and the data.
    read: Callable[[], dict[str, Any]] = lambda: json.loads(SAVED.read_bytes())
    advice: str = ""  # For when the lesson lacks an answer that was asked for.


home = Home()


def saved_lesson() -> Lesson:
    data = home.read()
    data["limits"] = Limits(**data["limits"])
    return Lesson(**data)

"""Checking the saved notebook in a fresh process, where nothing that the kernel holds can help it."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .examine import examine_answers
from .judge.verdict import Verdict
from .program.cells import read_cells
from .program.lesson import Lesson, home, saved_lesson
from .saved import history_program, open_program, saved_program, unanswered, unsaved
from .stamps import stamp_in

START_SECONDS = 60  # For Python and the libraries to load.


@dataclass(frozen=True)
class Order:
    """What the kernel asks of the fresh process."""

    folder: str  # The kernel's working folder.
    history: list[str]
    named: str  # The notebook's path, if the front end tells.
    validated: str = ""  # The answer whose test cell nbgrader's Validate is running. Empty for all answers.


@dataclass
class Report:
    """What the fresh process finds."""

    file: str = ""  # Empty if no saved notebook is there, and the kernel's history was checked instead.
    unsaved: list[str] = field(default_factory=list)  # The names that were last run with other code.
    unanswered: int = 0  # Cells for a written answer.
    verdicts: list[Verdict] = field(default_factory=list)
    stamps: dict[str, str] = field(default_factory=dict)  # By answer.


def in_fresh_process(order: Order) -> Report | None:
    """Have a new Python carry out `order`. None if it did not finish."""
    command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
    request = json.dumps(asdict(order)).encode()
    lesson = saved_lesson()
    patience = START_SECONDS + 2 * lesson.limits.turn_seconds * len(lesson.answers)
    try:
        done = subprocess.run(
            command, input=request, cwd=home.folder, capture_output=True, timeout=patience, check=True
        )
        data = json.loads(done.stdout.splitlines()[-1])
    except (subprocess.SubprocessError, ValueError, IndexError):
        return None
    data["verdicts"] = [Verdict.from_dict(verdict) for verdict in data["verdicts"]]
    return Report(**data)


def serve() -> None:
    """The fresh process's side. The report is its last line, since the student's code may print too."""
    order = Order(**json.loads(sys.stdin.buffer.read()))
    print("\n" + json.dumps(asdict(_report(order))))


def _report(order: Order) -> Report:
    lesson, folder = saved_lesson(), Path(order.folder)
    answers = [order.validated] if order.validated else list(lesson.answers)
    program = live = history_program(lesson, folder, order.history)
    report = Report()
    with suppress(ValueError):  # Colab keeps the notebook elsewhere.
        if order.validated:
            path, program = saved_program(lesson, folder, order.history)
            answers += _without_test_cell(path, lesson, order.validated)
        else:
            path, program = open_program(lesson, folder, order.history, order.named)
        report = Report(path.name, unsaved(program, live), unanswered(path))
    report.verdicts = [found.verdict for found in examine_answers(program, answers).judgements.values()]
    report.stamps = {answer: stamp_in(program, answer) for answer in answers}
    return report


def _without_test_cell(notebook: Path, lesson: Lesson, validated: str) -> list[str]:
    """The answers that have lost their test cell, if `validated` has the first of those that are left.

    Validate hears only from test cells, so that one speaks for them too.
    """
    ids = {cell.grade_id for cell in read_cells(notebook.read_bytes())}
    tested = [answer for answer in lesson.answers if f"check_{answer}" in ids]
    return [answer for answer in lesson.answers if answer not in tested] if tested[:1] == [validated] else []

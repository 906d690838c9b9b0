"""The self-check, as the lesson's cells call it."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from IPython import get_ipython
from IPython.display import display

from .display import note_card, progress_card, verdict_card
from .examine import Examiner
from .judge.judging import Judgement
from .judge.suite import with_checks
from .judge.verdict import Verdict
from .program.cells import Cell, read_cells
from .program.lesson import PUBLIC_CHECKS, Lesson, home, saved_lesson
from .program.program import Program
from .program.readings import slice_of
from .remote.failure import CourseFault
from .saved import modules_in, saved_program
from .stamps import stamp
from .stop import Stop

NOT_PLUGGED_IN = (
    "This cell is a self-check and awards no marks. Leafmark is not plugged into this nbgrader: "
    "load the course's nbgrader_config.py, or run `leafmark grade`."
)


class NotPassed(Stop):
    """Raised only when nbgrader runs the notebook, since it sees nothing but errors."""


def check(answer: str) -> None:
    """Run the public checks on `answer`, as you last ran its cell."""
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":
        raise NotPassed(NOT_PLUGGED_IN)
    if os.environ.get("NBGRADER_EXECUTION") == "validate":
        return _validate(answer)
    program = _live_program()
    [result] = _examine(program, [answer], _shell().user_ns)
    display(verdict_card(result.verdict, _stamp(program, answer)))
    if result.verdict.outcome == "wrong" and result.failures:
        _draw_failure(answer, result)


def ready(*answers: str) -> bool:
    """Whether a demonstration can use `answers`. If not, say so calmly."""
    verdicts = [result.verdict for result in _examine(_live_program(), list(answers), _shell().user_ns, hints=False)]
    states = {"not_started": "not started", "wrong": "does not pass yet", "waiting": "waiting"}
    missing = [f"{verdict.answer} ({states[verdict.outcome]})" for verdict in verdicts if verdict.outcome in states]
    if missing:
        display(note_card(f"○ This cell needs {' and '.join(missing)}. Come back and run it again later."))
    return not missing


def check_saved() -> None:
    """Check the saved notebook in a fresh process, as the grader will see it."""
    if found := _in_fresh_process():
        verdicts = [Verdict.from_dict(verdict) for verdict in found["verdicts"]]
        display(progress_card(saved_lesson(), found["file"], verdicts, found["stamps"]))
    else:
        display(note_card("✗ An answer ended Python or never finished. The check below each one shows which."))


def _validate(answer: str) -> None:
    """nbgrader's Validate has run only the cells above this one, but the grader reads the whole saved notebook."""
    if not (found := _in_fresh_process(validated=answer)):
        raise NotPassed(f"✗ {answer} could not be checked. Run this cell yourself to see why.")
    verdicts = [Verdict.from_dict(verdict) for verdict in found["verdicts"]]
    if failed := [verdict.text() for verdict in verdicts if verdict.outcome != "passed"]:
        raise NotPassed("\n".join(failed))


def _in_fresh_process(validated: str = "") -> dict[str, Any] | None:
    """What `_serve` finds, or None if it did not finish."""
    command = [sys.executable, "-c", f"from {__name__} import _serve; _serve()"]
    request = json.dumps({"folder": os.getcwd(), "history": _history(), "validated": validated}).encode()
    lesson = saved_lesson()
    patience = 60 + 2 * lesson.limits.turn_seconds * len(lesson.answers)
    with suppress(subprocess.SubprocessError, ValueError, IndexError):
        done = subprocess.run(
            command, input=request, cwd=home.folder, capture_output=True, timeout=patience, check=True
        )
        return dict(json.loads(done.stdout.splitlines()[-1]))
    return None


def _serve() -> None:
    request, lesson = json.loads(sys.stdin.buffer.read()), saved_lesson()
    folder, history, validated = Path(request["folder"]), request["history"], request["validated"]
    answers = [validated] if validated else list(lesson.answers)
    try:
        path, program = saved_program(lesson, folder, history if validated else [])
        file = path.name
        if validated:
            answers += _without_test_cell(path, lesson, validated)
    except ValueError:  # Colab keeps the notebook elsewhere.
        file, program = "", _history_program(history, folder)
    verdicts = [asdict(result.verdict) for result in _examine(program, answers)]
    stamps = {answer: _stamp(program, answer) for answer in answers}
    print("\n" + json.dumps({"file": file, "verdicts": verdicts, "stamps": stamps}))


def _without_test_cell(notebook: Path, lesson: Lesson, validated: str) -> list[str]:
    """Validate hears only from test cells, so the first of them also speaks for the answers that have lost theirs."""
    ids = {cell.grade_id for cell in read_cells(notebook.read_bytes())}
    tested = [answer for answer in lesson.answers if f"check_{answer}" in ids]
    return [answer for answer in lesson.answers if answer not in tested] if tested[:1] == [validated] else []


def _shell() -> Any:
    if (shell := get_ipython()) is None:
        raise RuntimeError("The self-check runs inside Jupyter. In a terminal, run `pytest` in this folder.")
    return shell


def _history() -> list[str]:
    return list(_shell().history_manager.input_hist_raw)


def _live_program() -> Program:
    """The cells that have run so far. They are loaded as the grader loads them, so both see the same code."""
    return _history_program(_history(), Path.cwd())


def _history_program(history: list[str], folder: Path) -> Program:
    cells = [Cell("code", text) for text in history]
    return Program(saved_lesson(), cells, live=True, files=modules_in(folder, cells))


def _stamp(program: Program, answer: str) -> str:
    return stamp(answer, slice_of(program).own_steps(answer))


def _examine(
    program: Program, answers: list[str], kernel: dict[str, Any] | None = None, hints: bool = True
) -> list[Judgement]:
    if unknown := [name for name in answers if name not in program.lesson.answers]:
        raise Stop(f"There is no check for {unknown[0]!r}. Give one of {list(program.lesson.answers)}. {home.advice}")

    def work(suite: Any) -> list[Judgement]:
        examiner = Examiner(suite, program, kernel)
        return list(map(examiner.with_hint if hints else examiner.examine, answers))

    try:
        return with_checks(program.lesson, [home.folder / PUBLIC_CHECKS], work, "--noconftest")
    except CourseFault as fault:
        raise Stop(str(fault)) from None


def _draw_failure(answer: str, result: Judgement) -> None:
    """A lesson's pictures.py may have `explain_<function>(result, *arguments)`."""
    explain = getattr(sys.modules.get("pictures"), f"explain_{answer}", None)
    call = result.failures[0].call
    if explain and call and not call.reply.stopped and "::" in result.verdict.failures[0].check:
        with suppress(Exception):  # A wrong result may be impossible to draw; the words are enough then.
            explain(call.reply.value, *call.request.args, **call.request.kwargs)

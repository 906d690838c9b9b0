"""The self-check, as the lesson's cells call it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from IPython import get_ipython
from IPython.display import display

from .cautions import caution_card, replaced_card, replaced_data_card, stopped_card
from .display import note_card, progress_card, verdict_card
from .examine import Examiner
from .foresight import OLDEST_PYTHON
from .judge.judging import Judgement
from .judge.suite import with_checks
from .judge.verdict import Verdict
from .kernel import Kernel
from .program.cells import Cell, read_cells
from .program.lesson import PUBLIC_CHECKS, Lesson, home, saved_lesson
from .program.program import Program
from .program.readings import slice_of
from .program.statement import Statement
from .program.statements import statements
from .remote.failure import CourseFault
from .saved import TEXT_STUB, modules_in, open_program, saved_program, unanswered, unsaved
from .stamps import stamp
from .stop import Stop

NOT_PLUGGED_IN = (
    "This cell is a self-check and awards no marks. Leafmark is not plugged into this nbgrader: "
    "load the course's nbgrader_config.py, or run `leafmark grade`."
)


class NotPassed(Stop):
    """Raised only when nbgrader runs the notebook, since it sees nothing but errors."""


@contextmanager
def _calmly() -> Iterator[None]:
    """What is no fault of the student's code gets one line, and no traceback."""
    if sys.version_info < OLDEST_PYTHON:
        raise Stop("The self-check needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    try:
        yield
    except KeyboardInterrupt:
        raise Stop("The check was stopped. Run this cell again when you like.") from None


@_calmly()
def check(answer: str) -> None:
    """Run the public checks on `answer`, as you last ran its cell."""
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":
        raise NotPassed(NOT_PLUGGED_IN)
    if os.environ.get("NBGRADER_EXECUTION") == "validate":
        return _validate(answer)
    kernel, (program, replaced) = _kernel(), _live_program()
    [result], _ = _examine(program, [answer], kernel.names)
    passes = result.verdict.outcome == "passed"
    caution = None
    if error := kernel.error_in_cell_of(answer, program):
        caution = stopped_card(answer, error, passes)
    elif answer in replaced:
        caution = replaced_card(answer, replaced[answer], passes)
    if caution and result.verdict.mistake != "Syntax error":
        display(caution)
    if not (caution and passes):
        display(verdict_card(result.verdict, _stamp(program, answer)))
    if result.verdict.outcome == "wrong" and result.failures:
        _draw_failure(answer, result)


@_calmly()
def ready(*answers: str) -> bool:
    """Whether a demonstration can use `answers`, as the kernel holds them. If not, say so calmly."""
    kernel, (program, replaced) = _kernel(), _live_program()
    results, clashing = _examine(program, list(answers), kernel.names, hints=False)
    states = {"not_started": "not started", "wrong": "does not pass yet", "waiting": "waiting"}
    missing = {}
    for answer, result in zip(answers, results, strict=True):
        if result.verdict.outcome in states:
            missing[answer] = states[result.verdict.outcome]
        elif answer in clashing:
            missing[answer] = "its check says what does not fit"
        for name in [*slice_of(program).reaches(answer), answer]:
            if name in replaced:
                missing[name] = "the name now stands for something else"
            elif error := kernel.error_in_cell_of(name, program):
                missing.setdefault(name, f"its cell stopped with {error}")
        missing = dict.fromkeys(kernel.lacks(answer, program), "run its cell") | missing
    if missing:
        needs = " and ".join(f"{name} ({state})" for name, state in missing.items())
        display(note_card(f"○ This cell needs {needs}. Come back and run it again later."))
        return False
    return not _tell_of_replaced_data()


@_calmly()
def check_saved() -> None:
    """Check this notebook's saved file in a fresh process, as the grader will see it."""
    if not (found := _in_fresh_process()):
        display(note_card("✗ An answer ended Python or never finished. The check below each one shows which."))
        return
    if names := ", ".join(f"`{name}`" for name in found["unsaved"]):
        advice = "The saved file is what counts. Save, run the cells that you changed, then run this one again."
        display(caution_card(f"{found['file']} differs from what you last ran, in {names}", advice))
    verdicts = [Verdict.from_dict(verdict) for verdict in found["verdicts"]]
    display(progress_card(saved_lesson(), found["file"], verdicts, found["stamps"]))
    if count := found["unanswered"]:
        cells = "A written answer still says" if count == 1 else f"{count} written answers still say"
        display(caution_card(f"{cells} {TEXT_STUB}", "Double-click that text, write your answer, and save."))


def _tell_of_replaced_data() -> bool:
    data = _kernel().replaced_data(saved_lesson())
    for name, statement in data.items():
        display(replaced_data_card(name, statement))
    return bool(data)


def _after_cell(result: Any) -> None:
    """A lesson's cell may trip over replaced data before it asks `ready`."""
    if result and result.error_in_exec:
        with suppress(Stop):  # A draft of a lesson may not be readable.
            if all(statement.text in saved_lesson().given for statement in statements(result.info.raw_cell)):
                _tell_of_replaced_data()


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
    kernel = _kernel()
    named = kernel.names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")  # VS Code's, Jupyter's.
    history = kernel.history if validated else _own_history()[0]
    request = json.dumps({"folder": os.getcwd(), "history": history, "validated": validated, "named": named})
    lesson = saved_lesson()
    patience = 60 + 2 * lesson.limits.turn_seconds * len(lesson.answers)
    with suppress(subprocess.SubprocessError, ValueError, IndexError):
        done = subprocess.run(
            command, input=request.encode(), cwd=home.folder, capture_output=True, timeout=patience, check=True
        )
        return dict(json.loads(done.stdout.splitlines()[-1]))
    return None


def _serve() -> None:
    request, lesson = json.loads(sys.stdin.buffer.read()), saved_lesson()
    folder, history, validated = Path(request["folder"]), request["history"], request["validated"]
    answers = [validated] if validated else list(lesson.answers)
    program = live = _history_program(history, folder)
    found: dict[str, Any] = {"file": "", "unsaved": [], "unanswered": 0}
    with suppress(ValueError):  # Colab keeps the notebook elsewhere.
        if validated:
            path, program = saved_program(lesson, folder, history)
            answers += _without_test_cell(path, lesson, validated)
        else:
            path, program = open_program(lesson, folder, history, request["named"])
        found = {"file": path.name, "unsaved": unsaved(program, live), "unanswered": unanswered(path)}
    found["verdicts"] = [asdict(result.verdict) for result in _examine(program, answers)[0]]
    found["stamps"] = {answer: _stamp(program, answer) for answer in answers}
    print("\n" + json.dumps(found))


def _without_test_cell(notebook: Path, lesson: Lesson, validated: str) -> list[str]:
    """Validate hears only from test cells, so the first of them also speaks for the answers that have lost theirs."""
    ids = {cell.grade_id for cell in read_cells(notebook.read_bytes())}
    tested = [answer for answer in lesson.answers if f"check_{answer}" in ids]
    return [answer for answer in lesson.answers if answer not in tested] if tested[:1] == [validated] else []


def _kernel() -> Kernel:
    if _KERNEL is None:
        raise RuntimeError("The self-check runs inside Jupyter. In a terminal, run `pytest` in this folder.")
    return _KERNEL


def _live_program() -> tuple[Program, dict[str, Statement]]:
    """The cells that have run so far. They are loaded as the grader loads them, so both see the same code."""
    history, replaced = _own_history()
    return _history_program(history, Path.cwd()), replaced


def _own_history() -> tuple[list[str], dict[str, Statement]]:
    """The grader looks past a statement that takes an answer's name for something else, so each is given apart."""
    history, replaced = _kernel().history, {}
    program = _history_program(history, Path.cwd())
    for answer in program.lesson.answers:
        for step in _kernel().replacing(answer, program):
            replaced[answer] = step.statement
            history[step.cell] = history[step.cell].replace(step.statement.text, "pass")
    return history, replaced


def _history_program(history: list[str], folder: Path) -> Program:
    cells = [Cell("code", text) for text in history]
    return Program(saved_lesson(), cells, live=True, files=modules_in(folder, cells))


def _stamp(program: Program, answer: str) -> str:
    return stamp(answer, slice_of(program).own_steps(answer))


def _examine(
    program: Program, answers: list[str], kernel: dict[str, Any] | None = None, hints: bool = True
) -> tuple[list[Judgement], set[str]]:
    """With the answers that pass, but clash with earlier ones."""
    if unknown := [name for name in answers if name not in program.lesson.answers]:
        raise Stop(f"There is no check for {unknown[0]!r}. Give one of {list(program.lesson.answers)}. {home.advice}")

    def work(suite: Any) -> tuple[list[Judgement], set[str]]:
        examiner = Examiner(suite, program, kernel)
        return list(map(examiner.with_hint if hints else examiner.examine, answers)), examiner.clashing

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


# It listens from the lesson's set-up cell on.
_KERNEL = Kernel(get_ipython()) if get_ipython() else None
if _KERNEL:
    _KERNEL.shell.events.register("post_run_cell", _after_cell)

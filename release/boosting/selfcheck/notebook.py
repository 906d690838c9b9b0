"""The self-check, as the lesson's cells call it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from IPython import get_ipython
from IPython.display import display

from .cautions import replaced_card, replaced_data_card, stopped_card
from .display import caution_card, note_card, progress_card, verdict_card
from .examine import examine_answers
from .foresight import OLDEST_PYTHON
from .fresh import Order, Report, in_fresh_process
from .judge.judging import Judgement
from .kernel import Kernel
from .program.lesson import saved_lesson
from .program.program import Program
from .program.readings import slice_of
from .program.statement import Statement
from .program.statements import statements
from .saved import TEXT_STUB, history_program
from .stamps import stamp_in
from .stop import Stop

NOT_PLUGGED_IN = (
    "This cell is a self-check and awards no marks. Leafmark is not plugged into this nbgrader: "
    "load the course's nbgrader_config.py, or run `leafmark grade`."
)
NOT_READY = {"not_started": "not started", "wrong": "does not pass yet", "waiting": "waiting"}


class NotPassed(Stop):
    """Raised only when nbgrader runs the notebook, since it sees nothing but errors."""


@contextmanager
def _calmly() -> Iterator[None]:
    """Give one line, and no traceback, for what is no fault of the student's code."""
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
    kernel = _kernel()
    program, replaced = _live_program()
    result = examine_answers(program, [answer], kernel.names).judgements[answer]
    passes = result.verdict.outcome == "passed"
    caution = None
    if error := kernel.error_in_cell_of(answer, program):
        caution = stopped_card(answer, error, passes)
    elif answer in replaced:
        caution = replaced_card(answer, replaced[answer], passes)
    if caution and result.verdict.mistake != "Syntax error":
        display(caution)
    if not (caution and passes):
        display(verdict_card(result.verdict, stamp_in(program, answer)))
    if result.verdict.outcome == "wrong" and result.failures:
        _draw_failure(answer, result)


@_calmly()
def ready(*answers: str) -> bool:
    """Whether a demonstration can use `answers`, as the kernel holds them. If not, say so calmly."""
    kernel = _kernel()
    program, replaced = _live_program()
    examined = examine_answers(program, answers, kernel.names, hints=False)
    missing = {}  # Each name that the demonstration cannot use, with why.
    for answer, result in examined.judgements.items():
        if result.verdict.outcome != "passed":
            missing[answer] = NOT_READY[result.verdict.outcome]
        elif answer in examined.clashing:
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
    history, _ = _own_history()
    report = _check_afresh(history)
    if report is None:
        display(note_card("✗ An answer ended Python or never finished. The check below each one shows which."))
        return
    if report.unsaved:
        names = ", ".join(f"`{name}`" for name in report.unsaved)
        advice = "The saved file is what counts. Save, run the cells that you changed, then run this one again."
        display(caution_card(f"{report.file} differs from what you last ran, in {names}", advice))
    display(progress_card(saved_lesson(), report.file, report.verdicts, report.stamps))
    if count := report.unanswered:
        cells = "A written answer still says" if count == 1 else f"{count} written answers still say"
        display(caution_card(f"{cells} {TEXT_STUB}", "Double-click that text, write your answer, and save."))


def _tell_of_replaced_data() -> bool:
    """Show a card for each of the lesson's variables that this cell needs and has lost. True if there is one."""
    data = _kernel().replaced_data(saved_lesson())
    for name, statement in data.items():
        display(replaced_data_card(name, statement))
    return bool(data)


def _after_cell(result: Any) -> None:
    """After an error in one of the lesson's cells, say so if the student has replaced data that it reads."""
    if result and result.error_in_exec:
        with suppress(Stop):  # A draft of a lesson may not be readable.
            if all(statement.text in saved_lesson().given for statement in statements(result.info.raw_cell)):
                _tell_of_replaced_data()


def _validate(answer: str) -> None:
    """Raise, for nbgrader's Validate, unless `answer` passes in the saved notebook.

    Validate has run only the cells above this one, but the grader reads them all.
    """
    report = _check_afresh(_kernel().history, validated=answer)
    if report is None:
        raise NotPassed(f"✗ {answer} could not be checked. Run this cell yourself to see why.")
    if failed := [verdict.text() for verdict in report.verdicts if verdict.outcome != "passed"]:
        raise NotPassed("\n".join(failed))


def _check_afresh(history: list[str], validated: str = "") -> Report | None:
    named = _kernel().names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")  # VS Code's, Jupyter's.
    return in_fresh_process(Order(os.getcwd(), history, named, validated))


def _kernel() -> Kernel:
    if _KERNEL is None:
        raise RuntimeError("The self-check runs inside Jupyter. In a terminal, run `pytest` in this folder.")
    return _KERNEL


def _live_program() -> tuple[Program, dict[str, Statement]]:
    """The cells that have run so far, loaded as the grader would, and the statements that took answers' names."""
    history, replaced = _own_history()
    return history_program(saved_lesson(), Path.cwd(), history), replaced


def _own_history() -> tuple[list[str], dict[str, Statement]]:
    """The kernel's history without the statements that took an answer's name, and those statements by answer.

    The grader looks past such a statement too.
    """
    history, replaced = _kernel().history, {}
    program = history_program(saved_lesson(), Path.cwd(), history)
    for answer in program.lesson.answers:
        for step in _kernel().replacing(answer, program):
            replaced[answer] = step.statement
            history[step.cell] = history[step.cell].replace(step.statement.text, "pass")
    return history, replaced


def _draw_failure(answer: str, result: Judgement) -> None:
    """Draw the failing call, if the lesson's pictures.py has `explain_<answer>(result, *arguments)`."""
    explain = getattr(sys.modules.get("pictures"), f"explain_{answer}", None)
    call = result.failures[0].call
    if explain and call and not call.reply.stopped and result.verdict.failures[0].is_course_check:
        with suppress(Exception):  # A wrong result may be impossible to draw; the words are enough then.
            explain(call.reply.value, *call.request.args, **call.request.kwargs)


# It listens from the lesson's set-up cell on.
_KERNEL = Kernel(get_ipython()) if get_ipython() else None
if _KERNEL:
    _KERNEL.shell.events.register("post_run_cell", _after_cell)

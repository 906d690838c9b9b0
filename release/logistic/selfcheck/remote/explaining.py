"""Why a call ended without a result, in the student's own terms."""

import re

from ..program.readings import Reading
from ..program.statement import Statement, function_at
from .calls import Call
from .errors import kind_of
from .failure import Failure, raised
from .libraries import COMPUTING, root_of
from .reply import STOPS, Reply

IN_PARALLEL = "Works in several processes"
# The name of a mistake and a question, for the ways of stopping that speak for themselves.
HINTS = {
    "time": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "printing": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "recursion": ("Endless recursion", "When should it stop, and does every call come closer to that?"),
}


def explain(call: Call, reading: Reading, load_errors: dict[str, Reply]) -> Failure:
    """The Failure for a call that gave no result. `load_errors` say why a name is not there."""
    reply = load_errors.get(call.answer, call.reply) if call.reply.stopped == "undefined" else call.reply
    line, program = _line(reply, reading), reading.program
    if reply.stopped != "raised":
        mistake, hint = HINTS.get(reply.stopped, ("", ""))
        return Failure(STOPS[reply.stopped], hint, mistake, line)
    problem, unknown = _raised(reply), undefined_name(reply)
    # Only an error from the call itself is one that a check may be waiting for.
    failure = raised(reply.error_base) if reply is call.reply else Failure
    if reply.error_type == "NotImplementedError":
        return failure(problem, "Is the stub's `raise` line still in the way?", "Unfinished", line)
    if _first_cause(reply, load_errors).needs_processes:
        hint = "Does it pass once you leave out `n_jobs`, or the pool of processes?"
        return Failure(
            "tried to work in several processes, but answers may not start processes", hint, IN_PARALLEL, line
        )
    if reply.error_type == "PermissionError":
        problem += " (answers may not start processes, use the network or open other files)"
    if unknown in load_errors and undefined_name(load_errors[unknown]) not in program.lesson.variables:
        cause = _first_cause(load_errors[unknown], load_errors)
        where = f", at {_line(cause, reading)}" if cause.where else ""
        problem += f"\n{unknown} is missing because the statement that makes it {_raised(cause)}{where}"
    elif unknown in program.lesson.variables:
        hint = f"`{unknown}` belongs to the lesson, and is not there when the checks run. Which argument has it?"
        return failure(problem, hint, "Uses one of the lesson's variables", line)
    elif broken := program.syntax_error(unknown):
        problem += f" (its definition has a {broken.error})"
    mistake, hint = kind_of(reply.error_type, reply.error_text)
    return failure(problem, hint, mistake, line)


def _raised(reply: Reply) -> str:
    if reply.stopped != "raised":
        return STOPS[reply.stopped]
    return f"raised {reply.error_type}" + (f": {reply.error_text}" if reply.error_text else "")


def _first_cause(reply: Reply, load_errors: dict[str, Reply]) -> Reply:
    """Follow one missing name to the next, back to the error that started it."""
    for _ in load_errors:
        reply = load_errors.get(undefined_name(reply), reply)
    return reply


def explain_library(reply: Reply, reading: Reading) -> Failure:
    path = _as_written(reply.reached, reading)
    if root_of(reply.reached) in COMPUTING:
        hint = "Which steps does that call do for you?"
        return Failure(f"its result depends on {path}", hint, "Uses a forbidden library")
    hint = "If that is a module of your own, does its .py file lie beside the notebook, and did you hand it in too?"
    return Failure(f"its result depends on {path}", hint, "Uses a module that is not there")


def undefined_name(reply: Reply) -> str:
    found = re.match(r"name '(\w+)' is not defined", reply.error_text)
    return found[1] if found else ""


def quote_line(statement: Statement, line: int) -> str:
    lines = statement.text.split("\n")
    where = f"line {statement.line + line - 1}" + (f" of {statement.file}" if statement.file else "")
    where += f", in {function}" if (function := function_at(statement, line)) else ""
    return f"{where}: {lines[line - 1].strip()[:200]}" if 0 < line <= len(lines) else ""


def _line(reply: Reply, reading: Reading) -> str:
    """The student's own line. Its text comes from their notebook, never from the host."""
    if reply.where is None or reply.where[0] not in range(len(reading.steps)):
        return ""
    return quote_line(reading.steps[reply.where[0]].statement, reply.where[1])


def _as_written(path: str, reading: Reading) -> str:
    """A library's path, if the student wrote those words. The host could have put anything there."""
    written = set(re.findall(r"\w+", " ".join(step.statement.text for step in reading.steps)))
    return path if written.issuperset(path.split(".")) and path.count(".") < 5 else "a library"

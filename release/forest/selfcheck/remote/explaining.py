"""Why a call ended without a result, in the student's own terms."""

import re

from ..program.readings import Reading
from ..program.statement import Statement
from .failure import Failure
from .libraries import COMPUTING, root_of
from .reply import STOPS, Reply

# The name of a mistake and a question, for the ways of stopping that speak for themselves.
HINTS = {
    "time": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "printing": ("Never finishes", "Does every pass through the loop come closer to its end?"),
    "recursion": ("Endless recursion", "When should it stop, and does every call come closer to that?"),
}


def explain(reply: Reply, reading: Reading) -> Failure:
    line, program = _line(reply, reading), reading.program
    if reply.stopped != "raised":
        mistake, hint = HINTS.get(reply.stopped, ("", ""))
        return Failure(STOPS[reply.stopped], hint, mistake, line)
    problem = f"raised {reply.error_type}" + (f": {reply.error_text}" if reply.error_text else "")
    if reply.error_type == "NotImplementedError":
        return Failure(problem, "Is the stub's `raise` line still in the way?", "Unfinished", line)
    if reply.error_type == "PermissionError":
        problem += " (answers may not start processes, use the network or open other files)"
    unknown = undefined_name(reply)
    if unknown in program.lesson.variables:
        hint = f"`{unknown}` belongs to the lesson, and is not there when the checks run. Which argument has it?"
        return Failure(problem, hint, "Uses one of the lesson's variables", line)
    if broken := program.syntax_error(unknown):
        problem += f" (its definition has a {broken.error})"
    return Failure(problem, line=line)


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
    return f"{where}: {lines[line - 1].strip()[:200]}" if 0 < line <= len(lines) else ""


def _line(reply: Reply, reading: Reading) -> str:
    """The student's own line. Its text comes from their notebook, never from the host."""
    if reply.where is None or reply.where[0] not in range(len(reading.steps)):
        return ""
    return quote_line(reading.steps[reply.where[0]].statement, reply.where[1])


def _as_written(path: str, reading: Reading) -> str:
    """Only words that the student wrote, since the host could have put anything there."""
    written = set(re.findall(r"\w+", " ".join(step.statement.text for step in reading.steps)))
    return path if written.issuperset(path.split(".")) and path.count(".") < 5 else "a library"

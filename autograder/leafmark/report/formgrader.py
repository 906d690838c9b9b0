"""The notebook that formgrader shows. It is made afresh, so nothing that a student saved can run in the browser."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any

from ..check.result import Result
from ..course.assignment import Assignment, check_cell
from ..course.settings import MB
from ..student.cells import Cell, joined, member

PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
MOST_SHOWN = 10 * MB
LONGEST_TEXT = 5000


def formgrader_notebook(assignment: Assignment, result: Result, cells: list[Cell]) -> str:
    """The marks and written answers first, then the student's own cells and saved plots."""
    about = assignment.metadata
    heading = "Needs attention" if result.status == "unreadable" else "Notes"
    shown = [_markdown(f"## {heading}\n\n" + _fenced("\n".join(result.notes)))] if result.notes else []
    for question in assignment.questions:
        shown.append(_markdown(question.prompt))
        shown.append(_markdown(_fenced(result.written.get(question.name) or "(no answer)"), about[question.name]))
    shown.append(_markdown("## Code"))
    for name in assignment.lesson.functions:
        exercise = result.exercises.get(name)
        shown.append(_code(exercise.code if exercise else "", [], about[name]))
        verdict = [_text(exercise.verdict.text())] if exercise else []
        shown.append(_code(f'check("{name}")', verdict, about[check_cell(name)]))
    shown += [_markdown("## The student's other cells and saved plots"), *_own_cells(assignment, cells)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return json.dumps({"cells": shown, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def _own_cells(assignment: Assignment, cells: list[Cell]) -> Iterator[dict[str, Any]]:
    given, room = {cell.text.strip() for cell in assignment.released_cells}, MOST_SHOWN
    for cell in cells:
        outputs = [shown for output in cell.outputs[:50] if (shown := _output(output))]
        is_known = cell.text.strip() in given or cell.grade_id in assignment.metadata
        if any("data" in output for output in outputs) or (cell.text.strip() and not is_known):
            text = cell.text[: 10 * LONGEST_TEXT]
            shown = _code(text, outputs) if cell.kind == "code" else _markdown(_fenced(text))
            if (room := room - len(json.dumps(shown))) < 0:
                yield _markdown("The rest is too large to show here. It is in `submitted/`.")
                return
            yield shown


def _output(output: Any) -> dict[str, Any] | None:
    """A picture inside an img tag cannot run a script, even if it is SVG."""
    data = member(output, "data", dict)
    for kind in filter(data.__contains__, PICTURES):
        text = joined(data[kind])
        encoded = base64.b64encode(text.encode()).decode() if "svg" in kind else "".join(text.split())
        if re.fullmatch(r"[A-Za-z0-9+/=]+", encoded):
            native = kind in PICTURES[:2]
            shown = {kind: encoded} if native else {"text/html": f'<img src="data:{kind};base64,{encoded}">'}
            return {"output_type": "display_data", "data": shown, "metadata": {}}
    text = joined(data.get("text/plain") or (output.get("text") if isinstance(output, dict) else ""))
    return _text(text[:LONGEST_TEXT]) if text else None


def _text(text: str) -> dict[str, Any]:
    return {"output_type": "stream", "name": "stdout", "text": text}


def _fenced(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}\n{text}\n{fence}"


def _markdown(text: str, nbgrader: dict[str, Any] | None = None) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": text, "metadata": {"nbgrader": nbgrader} if nbgrader else {}}


def _code(text: str, outputs: list[dict[str, Any]], nbgrader: dict[str, Any] | None = None) -> dict[str, Any]:
    return _markdown(text, nbgrader) | {"cell_type": "code", "outputs": outputs, "execution_count": None}

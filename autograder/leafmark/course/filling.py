"""Sample submissions: answers laid into a released notebook, as a student would type them."""

import json
from pathlib import Path
from typing import Any

from ..selfcheck.program.statements import statements
from .assignment import DELIMITER_LINE, Assignment


def reference_cells(assignment: Assignment) -> dict[str, str]:
    answers = assignment.lesson.answers
    return {cell.grade_id: DELIMITER_LINE.sub("", cell.text) for cell in assignment.cells if cell.grade_id in answers}


def answer_cells(assignment: Assignment, source: str) -> dict[str, str]:
    """Each graded function goes in its own cell, with the helpers above it. What is left joins the last one."""
    cells: dict[str, str] = {}
    waiting, name = "", ""
    for statement in statements(source):
        if not statement.text.startswith('"""'):  # The docstring names the mistake.
            waiting += statement.text + "\n\n"
        for name in sorted(statement.binds & set(assignment.lesson.answers))[:1]:
            cells[name], waiting = cells.get(name, "") + waiting, ""
    if name:
        cells[name] += waiting
    return {cell: text.strip() for cell, text in cells.items()}


def filled_in(released: Path, cells: dict[str, str]) -> dict[str, Any]:
    notebook: dict[str, Any] = json.loads(released.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = cells.get(cell["metadata"].get("nbgrader", {}).get("grade_id"), cell["source"])
    return notebook

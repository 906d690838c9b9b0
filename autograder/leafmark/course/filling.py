"""Sample submissions: answers laid into a released notebook, as a student would type them."""

import json
from pathlib import Path
from typing import Any

from .assignment import DELIMITER_LINE, Assignment


def reference_cells(assignment: Assignment) -> dict[str, str]:
    answers = assignment.lesson.answers
    return {cell.grade_id: DELIMITER_LINE.sub("", cell.text) for cell in assignment.cells if cell.grade_id in answers}


def filled_in(released: Path, cells: dict[str, str]) -> dict[str, Any]:
    notebook: dict[str, Any] = json.loads(released.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = cells.get(cell["metadata"].get("nbgrader", {}).get("grade_id"), cell["source"])
    return notebook

"""The marking guides for formgrader's page. They are read from source/ for each view.

No file of a student's holds them, since nbgrader copies autograded/ into the feedback.
"""

import re
from contextlib import suppress
from html import escape
from typing import Any

import nbformat
from nbconvert.filters import markdown2html
from nbgrader import utils

from ..course.course import course_of
from ..errors import LeafmarkError

ANY_DELIMITER = re.compile(r"^.*(?:BEGIN|END) (?:SOLUTION|MARK SCHEME).*$", re.M)


def marking_guides(api: Any, assignment: str, notebook: str) -> dict[str, str]:
    """Each guide as HTML, by the id of the answer that a person marks."""
    with suppress(LeafmarkError, OSError, ValueError):  # Marking goes on while the source is being rewritten.
        source = nbformat.read(course_of(api).folder("source", assignment) / f"{notebook}.ipynb", as_version=4)
        by_hand = [cell for cell in source.cells if _is_marked_by_hand(cell)]
        return {cell.metadata.nbgrader.grade_id: _guide(cell) for cell in by_hand}
    return {}


def _is_marked_by_hand(cell: Any) -> bool:
    """A task's own text is shown already, so only one with a mark scheme has more to say."""
    if utils.is_task(cell):
        return "BEGIN MARK SCHEME" in cell.source
    return bool(utils.is_grade(cell) and utils.is_solution(cell))


def _guide(cell: Any) -> str:
    text = ANY_DELIMITER.sub("", cell.source)
    return f"<pre>{escape(text.strip())}</pre>" if cell.cell_type == "code" else str(markdown2html(text))

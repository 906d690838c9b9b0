"""Cells put back as the student meant them: a split function joined, and an answer that became Markdown or raw."""

import re

from .cells import Cell
from .statements import statements

BODY = re.compile(r"[ \t]+(?!def |class |@|import |from )\S")
RETURN = re.compile(r"^\s+return\b", re.M)
DEFINED = re.compile(r"^(?:def\s+|class\s+)?(\w+)\s*(?:\(.*\).*:|:$|=\s*lambda)", re.M)


def rejoined(cells: list[Cell]) -> list[Cell]:
    """`cells`, with each function that was split over several of them whole in the first. The others become empty."""
    cells = list(cells)
    rest: list[str] = []  # The indented cells right below this one, which cannot stand alone.
    for index, cell in reversed(list(enumerate(cells))):
        first_line = _first_line_of_code(cell.text)
        if cell.kind == "code" and (BODY.match(first_line) or (rest and not first_line)):
            rest.insert(0, cell.text)
            continue
        if cell.kind == "code" and any(RETURN.search(text) for text in rest):
            whole = "\n".join([cell.text, *rest])
            joined = statements(whole)  # A cell in another language has none.
            if joined and not any(statement.error for statement in joined):
                emptied = [Cell("code", "")] * len(rest)
                cells[index : index + 1 + len(rest)] = [Cell("code", whole), *emptied]
        rest = []
    return cells


def _first_line_of_code(text: str) -> str:
    """The first line that is neither blank nor a comment, whose indent means nothing."""
    return next((line for line in text.split("\n") if line.partition("#")[0].strip()), "")


def as_code(cell: Cell, wanted: set[str]) -> str:
    """The code in a Markdown or raw cell, if it seems to define one of `wanted`."""
    names = {name for name in wanted if name in cell.text}
    if cell.kind == "code" or not names or not names & {cell.grade_id, *DEFINED.findall(cell.text)}:
        return ""
    return re.sub(r"^```.*", "", cell.text, flags=re.M)

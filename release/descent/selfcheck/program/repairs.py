"""Cells put back as the student meant them: a split function joined, and an answer that became Markdown or raw."""

import re

from .cells import Cell
from .statements import statements

BODY = re.compile(r"\n*[ \t]+(?!def |class |@|import |from )\S")
RETURN = re.compile(r"^\s+return\b", re.M)
DEFINED = re.compile(r"^(?:def\s+|class\s+)?(\w+)\s*(?:\(.*\).*:|:$|=\s*lambda)", re.M)


def rejoined(cells: list[Cell]) -> list[Cell]:
    """A cell that was split in the middle of a function leaves an indented rest, which cannot stand alone."""
    cells, rest = list(cells), list[str]()
    for index, cell in reversed(list(enumerate(cells))):
        if cell.kind == "code" and BODY.match(cell.text):
            rest.insert(0, cell.text)
            continue
        whole = "\n".join([cell.text, *rest])
        if cell.kind == "code" and any(map(RETURN.search, rest)) and not any(s.error for s in statements(whole)):
            cells[index : index + 1 + len(rest)] = [Cell("code", whole), *[Cell("code", "")] * len(rest)]
        rest = []
    return cells


def as_code(cell: Cell, wanted: set[str]) -> str:
    """The code in a Markdown or raw cell, if it seems to define one of `wanted`."""
    names = {name for name in wanted if name in cell.text}
    if cell.kind == "code" or not names or not names & {cell.grade_id, *DEFINED.findall(cell.text)}:
        return ""
    return re.sub(r"^```.*", "", cell.text, flags=re.M)

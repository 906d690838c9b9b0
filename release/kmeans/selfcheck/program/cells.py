"""A notebook's cells, read without trusting its schema or its metadata."""

import json
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Cell:
    kind: str  # "code", "markdown" or "raw"
    text: str
    grade_id: str = ""
    outputs: list[Any] = field(default_factory=list, compare=False)
    attachments: dict[str, Any] = field(default_factory=dict, compare=False)  # Pasted pictures, by name.


def read_cells(data: bytes) -> list[Cell]:
    """The cells of a notebook's file. Raises ValueError unless `data` is a notebook."""
    try:
        notebook = json.loads(data)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    cells = member(notebook, "cells", list)
    for sheet in member(notebook, "worksheets", list):  # Where nbformat 3 keeps them.
        cells += member(sheet, "cells", list)
    if not cells:
        raise ValueError("it holds no cells")
    return [_cell(cell) for cell in cells if isinstance(cell, dict)]


def member(holder: Any, key: str, kind: type) -> Any:
    """`holder[key]` if it is there and of that kind, otherwise an empty one."""
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, kind) else kind()


def joined(lines: Any) -> str:
    """Text as notebooks store it, a string or a list of lines, with plain line ends."""
    text = "".join(line for line in (lines if isinstance(lines, list) else [lines]) if isinstance(line, str))
    # JSON can spell half of a surrogate pair, which no file or database accepts.
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n")


def _cell(cell: dict[str, Any]) -> Cell:
    nbgrader = member(member(cell, "metadata", dict), "nbgrader", dict)
    return Cell(
        kind=member(cell, "cell_type", str) or "code",
        text=joined(cell.get("source", cell.get("input"))).removeprefix("\ufeff"),
        grade_id=member(nbgrader, "grade_id", str),
        outputs=member(cell, "outputs", list),
        attachments=member(cell, "attachments", dict),
    )

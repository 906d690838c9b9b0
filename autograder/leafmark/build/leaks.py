"""Refusing a source folder whose release would give an answer away."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from ..course.assignment import SOLUTION, Assignment
from ..course.files import files_in
from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell
from ..selfcheck.program.statements import statements

DELIMITER = re.compile(r"(BEGIN|END) SOLUTION")
# What is left of a delimiter with a slip in it, such as "### BEGIN SOLUTON" or "# begin solution".
NEAR_DELIMITER = re.compile(
    r"^[ \t]*[#=]+[ \t]*(?:(?:begin|end|start)[ \t_-]*sol\w*|\w+ SOLUTION)[ \t#=]*$", re.I | re.M
)
PICTURE_LINK = re.compile(r"""(?:!\[[^\]]*\]\(|<img [^>]*src=["'])([^\s)"']+)""")
TELLING_LENGTH = 45  # A shorter line of an answer, such as `return best`, may stand anywhere.


def refuse_leaks(assignment: Assignment) -> None:
    if problems := [*_delimiter_problems(assignment)] or [*_copies(assignment), *_picture_files(assignment)]:
        lines = "".join(f"\n  {problem}" for problem in problems)
        raise LeafmarkError(f"{assignment.name} was not built, because an answer would leak into the release:{lines}")


def _delimiter_problems(assignment: Assignment) -> Iterator[str]:
    for index, (cell, released) in enumerate(zip(assignment.cells, assignment.released_cells, strict=True)):
        name, delimiters = _name(cell, index), DELIMITER.findall(cell.text)
        slip = next((line for line in NEAR_DELIMITER.findall(cell.text) if not DELIMITER.search(line)), None)
        if "BEGIN HIDDEN TESTS" in cell.text:
            yield f"{name} has nbgrader's hidden tests, which Leafmark never runs. Move them to autograder/checks/."
        elif slip:
            yield f"{name} has {slip.strip()!r}; a delimiter must read BEGIN SOLUTION or END SOLUTION."
        elif not assignment.metadata.get(cell.grade_id, {}).get("solution"):
            if delimiters:
                yield f"{name} has a solution delimiter, but is not marked as an answer in nbgrader."
        elif delimiters != ["BEGIN", "END"] * (len(delimiters) // 2) or (cell.kind == "code" and not delimiters):
            yield f"{name} needs `### BEGIN SOLUTION` before its answer and `### END SOLUTION` after it."
        elif cell.kind == "code" and not _is_stub(released):
            yield f"{name} has code in its function outside the solution delimiters. Only a docstring may be there."
        elif cell.kind != "code" and re.search("model answer|marking guide", released.text, re.I):
            yield f"{name} has its model answer or marking guide outside the solution delimiters."


def _is_stub(cell: Cell) -> bool:
    found = statements(cell.text)
    return not any(s.error for s in found) and [s.is_stub for s in found if cell.grade_id in s.binds] == [True]


def _copies(assignment: Assignment) -> Iterator[str]:
    """nbgrader releases every other cell, and every other file in the folder, as it is."""
    places = {_name(cell, index): cell.text for index, cell in enumerate(assignment.released_cells)}
    for path in files_in(assignment.source):
        name = f"the file {path.relative_to(assignment.source)}"
        if ".ipynb" in path.name.lower() and path != assignment.notebook:
            yield f"{name} is a second notebook. Move it out of source/{assignment.name}/."
        elif path != assignment.notebook:
            places[name] = path.read_text(errors="replace")
    for cell in assignment.cells:
        lines = {_squeezed(line) for _, body in SOLUTION.findall(cell.text) for line in body.split("\n")}
        telling = [line for line in lines if len(line) >= TELLING_LENGTH]
        whole = _squeezed("".join(body for _, body in SOLUTION.findall(cell.text)))
        for place, text in places.items() if whole else ():
            text = _squeezed(text)
            if whole in text or (telling and sum(line in text for line in telling) * 2 > len(telling)):
                yield f"{place} repeats the answer of the cell {cell.grade_id!r}."


def _picture_files(assignment: Assignment) -> Iterator[str]:
    released = unquote("\n".join(cell.text for cell in assignment.released_cells))
    for cell in assignment.cells:
        shown = {assignment.source / unquote(link) for link in PICTURE_LINK.findall(cell.text)}
        for path in files_in(assignment.source) if shown and cell.kind != "code" else ():
            if path in shown and path.name not in released:
                yield f"the file {path.name} is part of the answer {cell.grade_id!r}. Paste it into that cell instead."


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _name(cell: Cell, index: int) -> str:
    return f"the cell {cell.grade_id!r}" if cell.grade_id else f"cell {index + 1} ({cell.text.strip()[:30]!r}…)"

"""Refusing a source folder whose release would give an answer away."""

import ast
import re
from collections.abc import Iterator
from urllib.parse import unquote

from ..course.assignment import CODE_STUB, SOLUTION, Assignment
from ..course.files import files_in
from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell
from ..selfcheck.program.lesson import AnswerKind
from ..selfcheck.program.statements import statements
from .value_leaks import is_placeholder, tells_value

DELIMITER = re.compile(r"(BEGIN|END) SOLUTION")
# What is left of a delimiter with a slip in it, such as "### BEGIN SOLUTON" or "# begin solution".
NEAR_DELIMITER = re.compile(
    r"^[ \t]*[#=]+[ \t]*(?:(?:begin|end|start)[ \t_-]*sol\w*|\w+ SOLUTION)[ \t#=]*$", re.I | re.M
)
PICTURE_LINK = re.compile(r"""(?:!\[[^\]]*\]\(|<img [^>]*src=["'])([^\s)"']+)""")
TELLING_LENGTH = 45  # A shorter line of an answer, such as `return best`, may stand anywhere.
SHORTEST_TOLD = 20  # So may a whole solution as short as `df.describe()`, unless it is a function's.


def refuse_leaks(assignment: Assignment) -> None:
    problems = list(_delimiter_problems(assignment))
    if not problems:  # Only with sound delimiters is it clear what the answers are.
        problems = [*_copies(assignment), *_picture_files(assignment)]
    if problems:
        lines = "".join(f"\n  {problem}" for problem in problems)
        raise LeafmarkError(f"{assignment.name} was not built, because an answer would leak into the release:{lines}")


def _delimiter_problems(assignment: Assignment) -> Iterator[str]:
    for index, (cell, released) in enumerate(zip(assignment.cells, assignment.released_cells, strict=True)):
        name, delimiters = _name(cell, index), DELIMITER.findall(cell.text)
        kind = assignment.lesson.answers.get(cell.grade_id)
        slip = next((line for line in NEAR_DELIMITER.findall(cell.text) if not DELIMITER.search(line)), None)
        if "BEGIN HIDDEN TESTS" in cell.text:
            yield f"{name} has nbgrader's hidden tests, which Leafmark never runs. Move them to autograder/checks/."
        elif slip:
            yield f"{name} has {slip.strip()!r}; a delimiter must read BEGIN SOLUTION or END SOLUTION."
        elif not assignment.metadata.get(cell.grade_id, {}).get("solution"):
            if delimiters:
                yield f"{name} has a solution delimiter, but is not marked as an answer in nbgrader."
        elif delimiters != ["BEGIN", "END"] * (len(delimiters) // 2) or (kind and not delimiters):
            yield f"{name} needs `### BEGIN SOLUTION` before its answer and `### END SOLUTION` after it."
        elif kind and (problem := _left_outside(released, kind)):
            yield f"{name} has {problem}"
        elif not kind and re.search("model answer|marking guide", released.text, re.I):
            yield f"{name} has its model answer or marking guide outside the solution delimiters."


def _left_outside(stub: Cell, kind: AnswerKind) -> str:
    """What the released cell of an autograded answer still holds of it."""
    name, found = stub.grade_id, statements(stub.text)
    if any(statement.error for statement in found):
        return "delimiters that cut through a statement. Put whole statements between them."
    for statement in (statement for statement in found if name in statement.binds):
        node = ast.parse(statement.text).body[0]
        if isinstance(node, ast.ClassDef):
            if "NotImplementedError" not in statement.text:
                return "its class outside the solution delimiters. Put them around the body of each method to write."
            if method := next(filter(_is_half_given, node.body), None):
                where = f"code in its method {getattr(method, 'name', '')} outside the solution delimiters"
                return f"{where}. Only a docstring and `return self` may be there."
        elif kind == "value" and not is_placeholder(node):
            return f"its value outside the solution delimiters. Only `{name} = None` may be there."
        elif kind != "value" and not statement.is_stub:
            return "code in its function outside the solution delimiters. Only a docstring may be there."
    return ""


def _is_half_given(method: ast.stmt) -> bool:
    """Whether a method has code beside its stub. It must be the student's to write, or wholly given."""
    if not isinstance(method, ast.FunctionDef):
        return False
    after_docstring = method.body[1:] if ast.get_docstring(method) else method.body
    body = [ast.unparse(part) for part in after_docstring]
    raising = CODE_STUB.split("\n")[-1]
    return any(raising in part for part in body) and not set(body) <= {raising, "return self", "pass"}


def _copies(assignment: Assignment) -> Iterator[str]:
    """A line for each released cell or file that repeats an answer."""
    places = {_name(cell, index): cell.text for index, cell in enumerate(assignment.released_cells)}
    for path in files_in(assignment.source):
        name = f"the file {path.relative_to(assignment.source)}"
        if ".ipynb" in path.name.lower() and path != assignment.notebook:
            yield f"{name} is a second notebook. Move it out of source/{assignment.name}/."
        elif path != assignment.notebook:
            places[name] = path.read_text(errors="replace")
    squeezed = {place: _squeezed(text) for place, text in places.items()}
    for cell in assignment.cells:
        if assignment.metadata.get(cell.grade_id, {}).get("solution"):
            kind = assignment.lesson.answers.get(cell.grade_id)
            regions = [body for _, body in SOLUTION.findall(cell.text)] or [cell.text.replace(CODE_STUB, "")]
            for place, text in places.items():
                is_told = kind == "value" and tells_value(text, cell)
                if is_told or _repeats(squeezed[place], regions, 1 if kind == "function" else SHORTEST_TOLD):
                    yield f"{place} repeats the answer of the cell {cell.grade_id!r}."


def _repeats(text: str, regions: list[str], shortest: int) -> bool:
    """Whether squeezed `text` has all the regions of a solution, one long one, or most of their telling lines."""
    bodies = [_squeezed(region) for region in regions]
    if sum(map(len, bodies)) >= shortest and all(body in text for body in bodies):
        return True
    lines = {_squeezed(line) for region in regions for line in region.split("\n")}
    telling = [line for line in lines if len(line) >= TELLING_LENGTH]
    has_long_one = any(body in text for body in bodies if len(body) >= TELLING_LENGTH)
    return has_long_one or sum(line in text for line in telling) * 2 > len(telling)


def _picture_files(assignment: Assignment) -> Iterator[str]:
    """A line for each file that only a model answer shows, and that would be released all the same."""
    released = unquote("\n".join(cell.text for cell in assignment.released_cells))
    for cell in assignment.cells:
        shown = {assignment.source / unquote(link) for link in PICTURE_LINK.findall(cell.text)}
        if not shown or cell.kind == "code":
            continue
        for path in files_in(assignment.source):
            if path in shown and path.name not in released:
                yield f"the file {path.name} is part of the answer {cell.grade_id!r}. Paste it into that cell instead."


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _name(cell: Cell, index: int) -> str:
    return f"the cell {cell.grade_id!r}" if cell.grade_id else f"cell {index + 1} ({cell.text.strip()[:30]!r}…)"

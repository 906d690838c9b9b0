"""Reading an assignment from its source folder, and saying what is wrong with one that cannot be used."""

import ast
import json
import re
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell, read_cells
from ..selfcheck.program.lesson import PUBLIC_CHECKS, AnswerKind, Lesson, Limits
from ..selfcheck.program.statements import statements
from .assignment import DELIMITER_LINE, TEXT_STUB, Assignment, Metadata, Question, check_cell, released, released_files
from .public import allowed_libraries, may_change_arguments
from .shared_text import with_shared_text

# A check takes an answer by its name, so no answer can have the name of another thing that checks take.
RESERVED = {
    "reference": "the reference answers",
    "request": "pytest's own fixture",
    "rng": "the course's random generator",
    "suite": "Leafmark's own fixture",
    "tip": "the function that leaves a remark",
}


def read_assignment(name: str, source: Path, checks: Path, solutions: Path, limits: Limits) -> Assignment:
    path = source / f"{name}.ipynb"
    try:
        data = _notebook(path)
        cells = [replace(cell, text=with_shared_text(cell.text)) for cell in read_cells(data)]
        metadata = _metadata(json.loads(data)["cells"])
        lesson = _lesson(name, source, cells, metadata, limits)
        questions = _questions(cells, metadata, lesson.answers)
    except json.JSONDecodeError as error:
        raise LeafmarkError(f"source/{name}/{path.name} is not a whole notebook ({error}).") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise LeafmarkError(f"source/{name}/{path.name} cannot be used: {error}") from None
    return Assignment(name, source, checks, solutions, lesson, cells, metadata, questions)


def _notebook(path: Path) -> bytes:
    if not path.exists():
        others = [other.name for other in sorted(path.parent.glob("[!.]*.ipynb"))]
        advice = f"Rename {others[0]} to {path.name}." if others else "Save the notebook there."
        raise ValueError(f"there is no such file, and a source notebook must be named after its folder. {advice}")
    return path.read_bytes()


def _lesson(name: str, source: Path, cells: list[Cell], metadata: Metadata, limits: Limits) -> Lesson:
    nodes = _definitions(cells, metadata)
    code = [released(cell, metadata) for cell in cells if cell.kind == "code"]
    given = [statement for cell in code for statement in statements(cell.text)]
    locked = [cell for cell in code if metadata.get(cell.grade_id, {}).get("locked") or cell.grade_id == "setup"]
    kept = {bound for cell in locked for statement in statements(cell.text) for bound in statement.binds}
    assigned = {bound for statement in given if statement.kind != "import" for bound in statement.binds}
    files = [path for path in released_files(source) if path.suffix == ".py"]
    modules = {path.relative_to(source).as_posix(): decode_source(path.read_bytes()) for path in files}
    stubs = {cell.grade_id: cell.text for cell in code}
    return Lesson(
        name=name,
        answers={answer: _kind(node) for answer, node in nodes.items()},
        parameters={key: names for each in nodes for key, names in _parameters(nodes[each], stubs[each]).items()},
        points={answer: float(metadata[check_cell(answer)]["points"]) for answer in nodes},
        allowed=allowed_libraries(source / PUBLIC_CHECKS, modules),
        may_change=may_change_arguments(source / PUBLIC_CHECKS, nodes),
        setup=next((cell.text for cell in code if cell.grade_id == "setup"), ""),
        read_only=[s.text for cell in locked if cell.grade_id != "setup" for s in statements(cell.text)],
        given=sorted({statement.text for statement in given}),
        variables=sorted(assigned - kept - nodes.keys()),
        modules=modules,
        limits=limits,
    )


def _metadata(cells: list[dict[str, Any]]) -> Metadata:
    found: Metadata = {}
    for about in (cell.get("metadata", {}).get("nbgrader", {}) for cell in cells):
        name = about.get("grade_id")
        if name in found:
            raise ValueError(f"two cells have the id {name!r}. Delete one, or give it another id.")
        if about.get("task"):
            raise ValueError(
                f"the cell {name!r} is a manually graded task, which has no place for the student's work. "
                "Make it an ordinary cell, and put a manually graded answer below it."
            )
        if not name and (about.get("grade") or about.get("solution")):
            raise ValueError("an answer or test cell has no id. Give it one in the Create Assignment panel.")
        if about.get("grade") and not isinstance(about.get("points"), int | float):
            raise ValueError(f"the cell {name!r} has no points. Give it some in the Create Assignment panel.")
        if name:
            found[name] = about
    return found


def _definitions(cells: list[Cell], metadata: Metadata) -> dict[str, ast.stmt]:
    """The statement that defines each autograded answer."""
    definitions = {}
    for cell in cells:
        name, about = cell.grade_id, metadata.get(cell.grade_id, {})
        if cell.kind == "code" and about.get("solution") and not about.get("grade"):
            found = statements(cell.text)
            if broken := [statement.error for statement in found if statement.error]:
                raise ValueError(f"the answer cell {name!r} has a {broken[0]}.")
            nodes = [ast.parse(statement.text).body[0] for statement in found if name in statement.binds]
            if not nodes:
                raise ValueError(_wrong_id(cell))
            if name in RESERVED:
                raise ValueError(
                    f"an answer cannot be called {name!r}, because in a check that name means {RESERVED[name]}. "
                    f"Rename it, as to 'my_{name}', in its code, its checks and the ids of its two cells."
                )
            if not metadata.get(check_cell(name), {}).get("grade"):
                raise ValueError(_no_test_cell(cell, cells, metadata))
            definitions[name] = next((node for node in nodes if _kind(node) != "value"), nodes[-1])
    return definitions


def _wrong_id(cell: Cell) -> str:
    """The message for an answer cell that does not define its id. It suggests the name that is defined last."""
    found = [statement for statement in statements(cell.text) if statement.binds and statement.kind != "import"]
    found = [statement for statement in found if statement.kind == "definition"] or found
    if not found:
        return f"the answer cell {cell.grade_id!r} defines no function, class or value."
    name = min(found[-1].binds)
    return (
        f"the id of the answer cell {cell.grade_id!r} must be the name that it defines. In the Create Assignment "
        f"panel, give it the id {name!r}, and its test cell the id {check_cell(name)!r}."
    )


def _no_test_cell(answer: Cell, cells: list[Cell], metadata: Metadata) -> str:
    """The message for an answer whose test cell is missing, or has another id."""
    name = answer.grade_id
    for cell in cells[cells.index(answer) + 1 :]:
        about = metadata.get(cell.grade_id, {})
        if about.get("solution"):
            break
        if about.get("grade"):
            return f"the test cell {cell.grade_id!r} follows the answer {name!r}. Give it the id {check_cell(name)!r}."
    return f"the answer cell {name!r} needs a test cell {check_cell(name)!r} to carry its points."


def _kind(node: ast.stmt) -> AnswerKind:
    match node:
        case ast.FunctionDef() | ast.Assign(value=ast.Lambda()):
            return "function"
        case ast.ClassDef():
            return "class"
    return "value"


def _parameters(node: ast.stmt, stub: str) -> dict[str, list[str]]:
    """The parameters of a function, or of each method that the stub shows. Any other is part of the solution."""
    if isinstance(node, ast.FunctionDef):
        return {node.name: [argument.arg for argument in node.args.args]}
    if not isinstance(node, ast.ClassDef):
        return {}
    shown = re.findall(r"\bdef\s+(\w+)", stub)
    methods = [part for part in node.body if isinstance(part, ast.FunctionDef) and part.name in shown]
    found = {}
    for method in methods:
        called = node.name if method.name == "__init__" else f"{node.name}.{method.name}"
        names = [argument.arg for argument in method.args.args]
        found[called] = names[1:] if names[:1] in (["self"], ["cls"]) else names
    return found


def _questions(cells: list[Cell], metadata: Metadata, answers: dict[str, Any]) -> list[Question]:
    questions, prompt = [], ""
    for cell in cells:
        name, about = cell.grade_id, metadata.get(cell.grade_id, {})
        if about.get("grade") and about.get("solution"):
            if name.startswith(check_cell("")):
                raise ValueError(
                    f"the cell {name!r} is a manually graded answer, but its id is a test cell's. Change either."
                )
            guide = DELIMITER_LINE.sub("", cell.text).strip()
            is_code = cell.kind == "code"
            in_cell = "" if is_code else released(cell, metadata).text.replace(TEXT_STUB, "")
            asked = f"{prompt}\n\n{in_cell}".strip()
            questions.append(Question(name, float(about["points"]), asked, guide, is_code))
        elif about.get("grade") and name not in map(check_cell, answers):
            raise ValueError(
                f"the test cell {name!r} belongs to no autograded answer. An answer has one test cell, with the id "
                f"check_<answer>; the answers are: {', '.join(answers) or 'none'}."
            )
        elif cell.kind == "markdown":
            prompt = cell.text
    if not answers:
        raise ValueError(
            "no cell is marked as an autograded answer. If all of it is marked by hand, "
            "delete its folder in autograder/checks/: nbgrader then handles it alone."
        )
    return questions

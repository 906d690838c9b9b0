"""Reading an assignment from its source folder, and saying what is wrong with one that cannot be used."""

import ast
import json
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell, read_cells
from ..selfcheck.program.lesson import PUBLIC_CHECKS, AnswerKind, Lesson, Limits
from ..selfcheck.program.statements import statements
from .assignment import DELIMITER_LINE, SHARES, Assignment, Question, check_cell, released, released_files

Metadata = dict[str, dict[str, Any]]  # nbgrader's, by cell id.


def read_assignment(name: str, source: Path, checks: Path, limits: Limits) -> Assignment:
    path = source / f"{name}.ipynb"
    try:
        data = path.read_bytes()
        cells = read_cells(data)
        metadata = _metadata(json.loads(data)["cells"])
        lesson = _lesson(name, source, cells, metadata, limits)
        questions = _questions(cells, metadata, lesson.answers)
    except (OSError, ValueError, SyntaxError) as error:
        raise LeafmarkError(f"source/{name}/{path.name} cannot be used: {error}") from None
    return Assignment(name, source, checks, lesson, cells, metadata, questions)


def _lesson(name: str, source: Path, cells: list[Cell], metadata: Metadata, limits: Limits) -> Lesson:
    nodes = _definitions(cells, metadata)
    code = [released(cell, metadata) for cell in cells if cell.kind == "code"]
    given = [statement for cell in code for statement in statements(cell.text)]
    locked = [cell for cell in code if metadata.get(cell.grade_id, {}).get("locked") or cell.grade_id == "setup"]
    kept = {bound for cell in locked for statement in statements(cell.text) for bound in statement.binds}
    assigned = {bound for statement in given if statement.kind != "import" for bound in statement.binds}
    files = [path for path in released_files(source) if path.suffix == ".py"]
    modules = {path.relative_to(source).as_posix(): decode_source(path.read_bytes()) for path in files}
    own_modules = {path.removesuffix(".py").partition("/")[0] for path in modules}
    allowed = _listed(source / PUBLIC_CHECKS, "ALLOWED_LIBRARIES")
    return Lesson(
        name=name,
        answers={answer: _kind(node) for answer, node in nodes.items()},
        parameters={key: names for answer, node in nodes.items() for key, names in _parameters(answer, node).items()},
        points={answer: float(metadata[check_cell(answer)]["points"]) for answer in nodes},
        public_share=SHARES["public"],
        allowed=[library for library in allowed if library.partition(".")[0] not in own_modules],
        may_change=_listed(source / PUBLIC_CHECKS, "MAY_CHANGE_ARGUMENTS"),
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
        if about.get("task") or (about.get("grade") and not isinstance(about.get("points"), int | float)):
            raise ValueError(f"the cell {name!r} must be an answer, a self-check with points or a written question.")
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
                raise ValueError(f"the answer cell {name!r} must define a function, a class or a value of that name.")
            if not metadata.get(check_cell(name), {}).get("grade"):
                raise ValueError(
                    f"the answer cell {name!r} needs a test cell {check_cell(name)!r} to carry its points."
                )
            definitions[name] = next((node for node in nodes if _kind(node) != "value"), nodes[-1])
    return definitions


def _kind(node: ast.stmt) -> AnswerKind:
    match node:
        case ast.FunctionDef() | ast.Assign(value=ast.Lambda()):
            return "function"
        case ast.ClassDef():
            return "class"
    return "value"


def _parameters(name: str, node: ast.stmt) -> dict[str, list[str]]:
    if isinstance(node, ast.FunctionDef):
        return {name: [argument.arg for argument in node.args.args]}
    methods = [part for part in getattr(node, "body", []) if isinstance(part, ast.FunctionDef)]
    found = {f"{name}.{method.name}": [argument.arg for argument in method.args.args] for method in methods}
    found = {key: names[1:] if names[:1] in (["self"], ["cls"]) else names for key, names in found.items()}
    return {key.removesuffix(".__init__"): names for key, names in found.items()}


def _questions(cells: list[Cell], metadata: Metadata, answers: dict[str, Any]) -> list[Question]:
    questions = []
    for index, cell in enumerate(cells):
        about = metadata.get(cell.grade_id, {})
        if about.get("grade") and cell.grade_id not in map(check_cell, answers):
            if cell.kind != "markdown" or not about.get("solution"):
                raise ValueError(
                    f"the cell {cell.grade_id!r} carries points, but is neither a written answer nor the test of "
                    f"an answer cell. Is {cell.grade_id.removeprefix('check_')!r} still marked as an answer?"
                )
            guide = DELIMITER_LINE.sub("", cell.text).strip()
            questions.append(Question(cell.grade_id, float(about["points"]), cells[index - 1].text, guide))
    if not answers:
        raise ValueError("no cell is marked as an autograded answer.")
    return questions


def _listed(public_checks: Path, setting: str) -> list[str]:
    """The value of a setting such as ALLOWED_LIBRARIES. The file is not run."""
    for node in ast.parse(public_checks.read_bytes(), public_checks.name).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == setting:
            return list(ast.literal_eval(node.value))
    return []

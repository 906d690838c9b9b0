"""An assignment, as its source notebook defines it: functions, points, reference answers and written questions."""

import ast
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell, read_cells
from ..selfcheck.program.lesson import PUBLIC_CHECKS, Lesson
from ..selfcheck.program.program import Program
from ..selfcheck.program.statements import statements
from ..selfcheck.remote.libraries import SHOWING, is_standard, root_of

SOLUTION = re.compile(r"^([ \t]*)[^\n]*BEGIN SOLUTION[^\n]*\n(.*?)^[^\n]*END SOLUTION[^\n]*$", re.M | re.S)
DELIMITER_LINE = re.compile(r"^[^\n]*(?:BEGIN|END) SOLUTION[^\n]*\n?", re.M)
TEXT_STUB = "YOUR ANSWER HERE"
# A function's points, by group of checks. With this split no edge rule can cost more than a quarter,
# and an answer that fails the main behaviour cannot earn more than one.
SHARES = {"main": 0.75, "public": 0.15, "edge": 0.10}


@dataclass(frozen=True)
class Question:
    """A written question, marked by a person."""

    name: str
    points: float
    prompt: str
    guide: str  # The model answer and marking guide.


@dataclass(frozen=True)
class Assignment:
    name: str
    source: Path
    checks: Path
    lesson: Lesson
    cells: list[Cell]
    metadata: dict[str, dict[str, Any]]  # nbgrader's, by cell id.
    questions: list[Question]

    @property
    def notebook(self) -> Path:
        return self.source / f"{self.name}.ipynb"

    @cached_property
    def points(self) -> dict[str, float]:
        """By the id of the cell that carries them."""
        return {name: float(about["points"]) for name, about in self.metadata.items() if about.get("grade")}

    @cached_property
    def released_cells(self) -> list[Cell]:
        return [_released(cell, self.metadata) for cell in self.cells]

    @cached_property
    def lesson_libraries(self) -> list[str]:
        """What the lesson's own cells import, besides the standard library and what only shows things."""
        names = []
        for node in (node for text in self.lesson.given if "import" in text for node in _nodes(text)):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.append(node.module)
        names = [name for name in names if not is_standard(name) and root_of(name) not in SHOWING]
        return sorted({name for name in names if find_spec(root_of(name))})

    def program(self, sample: str = "") -> Program:
        """The reference answers, with those that `answer` defines replaced by it."""
        replaced = {name for statement in statements(sample) for name in statement.binds}
        cells = [cell for cell in self.cells if cell.grade_id in self.lesson.answers.keys() - replaced]
        return Program(self.lesson, [*cells, Cell("code", sample)])

    def reference_source(self, *answers: str) -> str:
        """A module that defines these reference answers, and only what they need."""
        found = [step.statement for step in self._reference.dependencies.steps_for(answers)]
        texts = [DELIMITER_LINE.sub("", s.text).rstrip() + ("\n" if s.kind == "import" else "\n\n\n") for s in found]
        return re.sub(r"(import .*\n)(?=def |class )", r"\1\n\n", "".join(texts)).rstrip() + "\n"

    @cached_property
    def _reference(self) -> Program:
        return self.program()


def _nodes(text: str) -> list[ast.AST]:
    with suppress(SyntaxError):
        return list(ast.walk(ast.parse(text)))
    return []


def check_cell(answer: str) -> str:
    return f"check_{answer}"


def read_assignment(name: str, source: Path, checks: Path) -> Assignment:
    path = source / f"{name}.ipynb"
    try:
        data = path.read_bytes()
        cells = read_cells(data)
        metadata = _metadata(json.loads(data)["cells"])
        answers = _answers(cells, metadata)
        questions = _questions(cells, metadata, answers)
        allowed = _allowed_libraries(source / PUBLIC_CHECKS)
    except (OSError, ValueError, SyntaxError) as error:
        raise LeafmarkError(f"source/{name}/{path.name} cannot be used: {error}") from None
    released = [_released(cell, metadata) for cell in cells if cell.kind == "code"]
    given = [statement for cell in released for statement in statements(cell.text)]
    points = {answer: float(metadata[check_cell(answer)]["points"]) for answer in answers}
    lesson = Lesson(
        name=name,
        answers=answers,
        points=points,
        public_share=SHARES["public"],
        allowed=allowed,
        setup=next((cell.text for cell in cells if cell.grade_id == "setup"), ""),
        given=sorted({statement.text for statement in given}),
        variables=sorted({name for s in given if s.kind != "import" for name in s.binds} - set(answers)),
    )
    return Assignment(name, source, checks, lesson, cells, metadata, questions)


def _metadata(cells: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for about in (cell.get("metadata", {}).get("nbgrader", {}) for cell in cells):
        name = about.get("grade_id")
        if name in found:
            raise ValueError(f"two cells have the id {name!r}. Delete one, or give it another id.")
        if about.get("task") or (about.get("grade") and not isinstance(about.get("points"), int | float)):
            raise ValueError(f"the cell {name!r} must be an answer, a self-check with points or a written question.")
        if name:
            found[name] = about
    return found


def _answers(cells: list[Cell], metadata: dict[str, dict[str, Any]]) -> dict[str, list[str]]:
    answers = {}
    for cell in cells:
        name = cell.grade_id
        if cell.kind == "code" and metadata.get(name, {}).get("solution"):
            found = statements(cell.text)
            if broken := [statement.error for statement in found if statement.error]:
                raise ValueError(f"the answer cell {name!r} has a {broken[0]}.")
            nodes = [ast.parse(statement.text).body[0] for statement in found if name in statement.binds]
            if not nodes or not isinstance(nodes[-1], ast.FunctionDef):
                raise ValueError(f"the answer cell {name!r} must define a function of that name.")
            if not metadata.get(check_cell(name), {}).get("grade"):
                raise ValueError(
                    f"the answer cell {name!r} needs a test cell {check_cell(name)!r} to carry its points."
                )
            answers[name] = [argument.arg for argument in nodes[-1].args.args]
    return answers


def _questions(cells: list[Cell], metadata: dict[str, dict[str, Any]], answers: dict[str, Any]) -> list[Question]:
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


def _allowed_libraries(public_checks: Path) -> list[str]:
    for node in ast.parse(public_checks.read_bytes(), public_checks.name).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "ALLOWED_LIBRARIES":
            return list(ast.literal_eval(node.value))
    return []


def _released(cell: Cell, metadata: dict[str, dict[str, Any]]) -> Cell:
    """The cell as nbgrader's ClearSolutions leaves it."""
    if not metadata.get(cell.grade_id, {}).get("solution"):
        return cell
    stub = r"\1# YOUR CODE HERE\n\1raise NotImplementedError()" if cell.kind == "code" else TEXT_STUB
    text, count = SOLUTION.subn(stub, cell.text)
    return Cell(cell.kind, text if count else TEXT_STUB, cell.grade_id)

"""An assignment, as its source notebook defines it: answers, points, and the questions that a person marks."""

import re
import textwrap
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..selfcheck.program.cells import Cell
from ..selfcheck.program.lesson import PUBLIC_CHECKS, Lesson
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import Reading, slice_of
from ..selfcheck.program.statements import statements
from ..selfcheck.remote.libraries import libraries_of
from .files import files_in

SOLUTION = re.compile(r"^([ \t]*)[^\n]*BEGIN SOLUTION[^\n]*\n(.*?)^[^\n]*END SOLUTION[^\n]*$", re.M | re.S)
DELIMITER_LINE = re.compile(r"^[^\n]*(?:BEGIN|END) SOLUTION[^\n]*\n?", re.M)
MARK_SCHEME = re.compile(r"\n?^[^\n]*BEGIN MARK SCHEME.*?END MARK SCHEME[^\n]*$", re.M | re.S)
TEXT_STUB = "YOUR ANSWER HERE"
CODE_STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
Metadata = dict[str, dict[str, Any]]  # nbgrader's, by cell id.


@dataclass(frozen=True)
class Question:
    """A question that a person marks. Its answer is in words, or in code with the plots that it drew."""

    name: str
    points: float
    prompt: str
    guide: str  # The model answer and marking guide.
    is_code: bool = False


@dataclass(frozen=True)
class Assignment:
    name: str
    source: Path
    checks: Path
    solutions: Path  # The course's folder, which all its assignments share.
    lesson: Lesson
    cells: list[Cell]
    metadata: Metadata
    questions: list[Question]
    header_and_footer: list[Cell] = field(default_factory=list)  # What the course puts around every release.

    @property
    def notebook(self) -> Path:
        return self.source / f"{self.name}.ipynb"

    @property
    def fingerprints(self) -> Path:
        """The file in which the build keeps the known mistakes' fingerprints."""
        return self.solutions / f"{self.name}.fingerprints.json"

    @cached_property
    def points(self) -> dict[str, float]:
        """The points of each graded cell, by its id."""
        return {name: float(about["points"]) for name, about in self.metadata.items() if about.get("grade")}

    @cached_property
    def released_cells(self) -> list[Cell]:
        return [released(cell, self.metadata) for cell in self.cells]

    @cached_property
    def reference(self) -> Reading:
        """The part of the source notebook that the reference answers need."""
        return slice_of(self.program())

    @cached_property
    def lesson_libraries(self) -> list[str]:
        """All that the lesson's own cells and modules import, besides what every answer has."""
        return libraries_of(self.reference.program.given)

    def program(self, sample: str = "") -> Program:
        """The source notebook, with the answers that `sample` defines replaced by it."""
        replaced = answer_cells(self.lesson, sample)
        return Program(self.lesson, [Cell("code", replaced.get(c.grade_id, c.text)) for c in self._code_cells])

    def reference_source(self, *answers: str) -> str:
        """A module that defines these reference answers, and only what they need."""
        needed = self.reference.program.steps_for(answers)
        by_text = {step.statement.text: step.statement for step in needed if not step.statement.file}
        texts = []
        for text, statement in by_text.items():
            gap = "\n" if statement.kind == "import" else "\n\n\n"
            texts.append(DELIMITER_LINE.sub("", text).rstrip() + gap)
        return re.sub(r"(import .*\n)(?=def |class )", r"\1\n\n", "".join(texts)).rstrip() + "\n"

    @cached_property
    def _code_cells(self) -> list[Cell]:
        """The code cells, without the model answers that a person marks against."""
        by_hand = {question.name for question in self.questions}
        return [cell for cell in self.cells if cell.kind == "code" and cell.grade_id not in by_hand]


def check_cell(answer: str) -> str:
    """The id of the test cell that carries an answer's points."""
    return f"check_{answer}"


def released_files(source: Path) -> list[Path]:
    """The data and modules that an answer has beside it."""
    not_for_answers = [
        "probes.py",
        f"{source.name}.ipynb",
        PUBLIC_CHECKS,
        "pictures.py",
        "requirements.txt",
        "conftest.py",
        "selfcheck",
    ]
    return [path for path in files_in(source) if path.relative_to(source).parts[0] not in not_for_answers]


def answer_cells(lesson: Lesson, source: str) -> dict[str, str]:
    """A file of answers as cells: each with the helpers above it. What is left joins the last one."""
    cells: dict[str, str] = {}
    waiting, name = "", ""
    for statement in statements(source):
        if not statement.text.startswith('"""'):  # The docstring names the mistake.
            waiting += statement.text + "\n\n"
        if defined := statement.binds & lesson.answers.keys():
            name = min(defined)
            cells[name] = cells.get(name, "") + waiting
            waiting = ""
    if name:
        cells[name] += waiting
    return {cell: text.strip() for cell, text in cells.items()}


def released(cell: Cell, metadata: Metadata) -> Cell:
    """The cell as nbgrader's ClearSolutions and ClearMarkScheme leave it."""
    # Calling those would cost `score`, and each worker, 1 s of CPU to import nbgrader, which Gradescope also lacks.
    if not metadata.get(cell.grade_id, {}).get("solution"):
        return cell
    stub = CODE_STUB if cell.kind == "code" else TEXT_STUB
    text, count = SOLUTION.subn(lambda region: textwrap.indent(stub, region[1]), cell.text)
    return Cell(cell.kind, MARK_SCHEME.sub("", text) if count else stub, cell.grade_id)

"""What the files that were not graded hold, and the graded one lacks."""

import ast
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from ..selfcheck.program.cells import Cell
from ..selfcheck.program.program import RUNS_FILE, Program
from ..selfcheck.program.statements import UNPARSABLE, statements


@dataclass(frozen=True)
class Version:
    """The answers that one file has started. It is small, so that the file itself need not be kept."""

    file: str
    code: dict[str, list[str]]
    written: dict[str, str]

    def other_code(self, graded: "Version") -> list[str]:
        """The answers for which this file has code that is not the graded file's."""
        return [answer for answer, code in self.code.items() if code != graded.code.get(answer)]

    def adds_to(self, graded: "Version") -> bool:
        other_words = any(text.split() != graded.written.get(name, "").split() for name, text in self.written.items())
        return other_words or bool(self.other_code(graded))


def version_of(file: str, program: Program, written: dict[str, str]) -> Version:
    code = {answer: _code_behind(answer, program) for answer in program.lesson.answers if program.started(answer)}
    return Version(file, code, {name: text for name, text in written.items() if text})


def imported_files(cells: list[Cell], files: dict[str, str]) -> set[str]:
    """Those of `files` that the cells import or run, directly or through another of them."""
    found: set[str] = set()
    texts = [cell.text for cell in cells if cell.kind == "code"]
    for text in texts:
        for stem in _stems_imported(text):
            fitting = [path for path in files if f"/{path}".endswith((f"/{stem}.py", f"/{stem}/__init__.py"))]
            if fitting and (nearest := min(fitting, key=len)) not in found:
                found.add(nearest)
                texts.append(files[nearest])
    return found


def _stems_imported(text: str) -> Iterator[str]:
    """The path, without .py, of each file that it may load: `import a.b` gives a and a/b, but never b."""
    for statement in statements(text):
        if run := RUNS_FILE.fullmatch(statement.text):
            yield run[1]
        for module in statement.imports:
            parts = module.lstrip(".").split(".")
            yield from ("/".join(parts[: last + 1]) for last in range(len(parts)))


def _code_behind(answer: str, program: Program) -> list[str]:
    """The student's statements that make an answer, with its helpers. Other answers have marks of their own."""
    others = program.lesson.answers.keys() - {answer}
    needed = [step.statement for step in program.steps_for([answer]) if not step.is_given]
    own = [statement for statement in needed if answer in statement.binds or others.isdisjoint(statement.binds)]
    broken = [step.statement for step in program.broken if answer in step.statement.binds]
    # The lesson's own imports are the same for everybody, whether or not a file repeats them.
    own = [statement for statement in own if statement.kind != "import" or statement.text not in program.lesson.given]
    return [_without_layout(statement.text) for statement in [*own, *broken]]


def _without_layout(code: str) -> str:
    """Without comments and spacing, which an export may change."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.dump(ast.parse("\n".join(line.rstrip() for line in code.split("\n"))))
    except UNPARSABLE:
        return " ".join(code.split())

"""Answers that the course keeps in order to prove its checks: right ones, and known mistakes."""

import ast
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from ..course.assignment import Assignment
from ..errors import LeafmarkError


@dataclass(frozen=True)
class Answer:
    label: str
    source: str
    function: str = ""  # The one that is wrong; empty in a right answer.
    mistake: str = ""  # The first line of its docstring.
    hint: str = ""  # The rest.


def read_answers(folder: Path, assignment: Assignment) -> list[Answer]:
    """Files named `<function>--<anything>.py` are wrong in that function; all others are right."""
    answers = []
    for path in sorted(folder.glob("*.py")):
        function, dashes, _ = path.stem.partition("--")
        try:
            source = decode_source(path.read_bytes())
            mistake, _, hint = (ast.get_docstring(ast.parse(source)) or path.stem).partition("\n")
        except (SyntaxError, ValueError) as error:
            raise LeafmarkError(f"{path} is not valid Python: {error}") from None
        label = f"{folder.name}/{path.name}"
        if not dashes:
            answers.append(Answer(label, source))
        elif function in assignment.lesson.functions:  # Otherwise it has left the notebook, or is refused as a stray.
            answers.append(Answer(label, source, function, mistake.rstrip("."), " ".join(hint.split())))
    return answers


def known_mistakes(assignment: Assignment) -> list[Answer]:
    return [answer for answer in read_answers(assignment.checks / "mistakes", assignment) if answer.function]

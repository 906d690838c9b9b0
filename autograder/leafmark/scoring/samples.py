"""Answers that the course keeps in order to prove its checks: right ones, and known mistakes."""

import ast
import re
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from ..course.assignment import Assignment
from ..errors import LeafmarkError

WORTH = re.compile(r"^\s*Worth:? (\d+) ?%\.?\s*$", re.M | re.I)
MOST_WORTH = 95


@dataclass(frozen=True)
class Sample:
    label: str
    source: str
    answer: str = ""  # The one that is wrong; empty in a right answer.
    mistake: str = ""  # The first line of its docstring.
    hint: str = ""  # The rest.
    worth: int | None = None  # From a last line such as "Worth 60%."


def read_samples(folder: Path, assignment: Assignment) -> list[Sample]:
    """Files named `<function>--<anything>.py` are wrong in that function; all others are right."""
    samples = []
    for path in sorted(folder.glob("*.py")):
        answer, dashes, _ = path.stem.partition("--")
        try:
            source = decode_source(path.read_bytes())
            mistake, _, hint = (ast.get_docstring(ast.parse(source)) or path.stem).partition("\n")
        except (SyntaxError, ValueError) as error:
            raise LeafmarkError(f"{path} is not valid Python: {error}") from None
        label = f"{folder.name}/{path.name}"
        if not dashes:
            samples.append(Sample(label, source))
        elif answer in assignment.lesson.answers:  # Otherwise it has left the notebook, or is refused as a stray.
            stated = WORTH.search(hint)
            if stated and int(stated[1]) > MOST_WORTH:
                raise LeafmarkError(f"{path} is worth {stated[1]}%, but a mistake may leave at most {MOST_WORTH}%.")
            hint, worth = " ".join(WORTH.sub("", hint).split()), int(stated[1]) if stated else None
            samples.append(Sample(label, source, answer, mistake.rstrip("."), hint, worth))
    return samples


def known_mistakes(assignment: Assignment) -> list[Sample]:
    return [sample for sample in read_samples(assignment.checks / "mistakes", assignment) if sample.answer]

"""Answers that the course keeps in order to prove its checks: right ones, and known mistakes."""

import ast
import re
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from ..course.assignment import Assignment
from ..errors import LeafmarkError

WORTH = re.compile(r"^\s*Worth:? (\d+) ?%\.?\s*$", re.M | re.I)
LIKE_A_WORTH = re.compile(r"\bWorth:? *\d")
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
    """The samples in `folder`. A file named `<answer>--<anything>.py` is wrong in that answer; all others are right."""
    samples = []
    for path in sorted(folder.glob("*.py")):
        label = f"{folder.name}/{path.name}"
        answer, dashes, _ = path.stem.partition("--")
        source, docstring = _read(path)
        if not dashes:
            samples.append(Sample(label, source))
        elif answer in assignment.lesson.answers:  # Otherwise it has left the notebook, or is refused as a stray.
            mistake, _, rest = (docstring or path.stem).partition("\n")
            hint = " ".join(WORTH.sub("", rest).split())
            samples.append(Sample(label, source, answer, mistake.rstrip("."), hint, _worth(docstring or "", path)))
    return samples


def _read(path: Path) -> tuple[str, str | None]:
    """A file's source, and its docstring."""
    try:
        source = decode_source(path.read_bytes())
        return source, ast.get_docstring(ast.parse(source))
    except (SyntaxError, ValueError) as error:
        raise LeafmarkError(f"{path} is not valid Python: {error}") from None


def _worth(text: str, path: Path) -> int | None:
    """The percentage that a docstring states, if it does."""
    stated = WORTH.search(text)
    if stated is None:
        if LIKE_A_WORTH.search(text):
            raise LeafmarkError(f'{path} must give its worth as a whole number on a line of its own: "Worth 60%."')
        return None
    if int(stated[1]) > MOST_WORTH:
        raise LeafmarkError(f"{path} is worth {stated[1]}%, but a mistake may leave at most {MOST_WORTH}%.")
    return int(stated[1])


def known_mistakes(assignment: Assignment) -> list[Sample]:
    return [sample for sample in read_samples(assignment.checks / "mistakes", assignment) if sample.answer]

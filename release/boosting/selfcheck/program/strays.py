"""Work on an answer that does not define it: under another name, or outside its `def`."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, NamedTuple

from .dependencies import Step

if TYPE_CHECKING:
    from .program import Program

ALIKE, NEARLY_THE_SAME = 0.75, 0.85  # The share of two names' letters that match.
DOCSTRING = re.compile(r'"""\s*(.+)')
DEFINITION = re.compile(r"(@.*\n)*(def|class) |\w+ *= *lambda")
# A `return` outside any function, or a method outside any class.
BELONGS_INSIDE = re.compile(r"\A(?!def |class |async |@)[\s\S]*?^\s*return\b|\Areturn\b|\Adef \w+\(self\b", re.M)


class Misnamed(NamedTuple):
    name: str
    step: Step


def misnamed(program: "Program", answer: str) -> Misnamed | None:
    """For an answer that is not started: the last thing that the student seems to have meant as it."""
    lesson = program.lesson
    stubs = [text for text in lesson.given if re.match(rf"(def|class) {answer}\b", text)]
    docstrings = {_docstring(text) for text in stubs} - {""}
    needs_a_definition = lesson.answers[answer] != "value"
    for step in reversed(_work(program)):
        is_definition = bool(DEFINITION.match(step.statement.text))
        if is_definition != needs_a_definition:
            continue
        for name in sorted(step.statement.binds - lesson.answers.keys()):
            is_in_its_place = is_definition and not step.answers and program.cell_ids.get(step.cell) == answer
            has_its_docstring = not step.answers and _docstring(step.statement.text) in docstrings
            if is_in_its_place or has_its_docstring or _is_named_like(name, answer, program):
                return Misnamed(name, step)
    return None


def unindented(program: "Program", answer: str) -> list[Step]:
    """For an answer that is not started: its stub and the statements at the margin below, if they are its body."""
    stub = next((step for step in reversed(program.stubs) if answer in step.statement.binds), None)
    if stub is None or program.lesson.answers[answer] == "value":
        return []
    below = [step for step in _work(program) if step.cell == stub.cell and step.place > stub.place]
    # Under a stub that still raises, a line without `return` is only an experiment.
    parameters = [] if "NotImplementedError" in stub.statement.text else program.lesson.parameters.get(answer, [])
    for statement in (step.statement for step in below):
        reads_a_parameter = answer not in statement.uses and not statement.evaluates.isdisjoint(parameters)
        if reads_a_parameter or BELONGS_INSIDE.search(statement.text):
            return [stub, *below]
    return []


def stray_work(program: "Program", answer: str) -> list[Step]:
    """For an answer that is not started: the steps that seem to be meant as it, if there are any."""
    if steps := unindented(program, answer):
        return steps
    found = misnamed(program, answer)
    return [found.step] if found else []


def _work(program: "Program") -> list[Step]:
    """The statements that the student wrote, valid or not, without stubs, imports and files."""
    steps = sorted([*program.steps, *program.broken], key=lambda step: step.place)
    own = [step for step in steps if step.statement.text not in program.lesson.given]
    return [step for step in own if not step.statement.is_stub and step.statement.kind not in ("import", "file")]


def _docstring(text: str) -> str:
    """The first line of the first docstring in `text`."""
    found = DOCSTRING.search(text)
    return found[1] if found else ""


def _is_named_like(name: str, answer: str, program: "Program") -> bool:
    """Whether `name` is a slip for `answer`, like `Gini`, or `my_gini` if that is not another answer's helper."""
    lesson = program.lesson
    if name in lesson.variables or _closest(name, lesson.answers) != answer:
        return False
    if lesson.answers[answer] == "value" or name in program.dependencies.names_for(lesson.answers):
        return _likeness(name, answer) >= NEARLY_THE_SAME
    return _likeness(name, answer) >= ALIKE or f"_{answer}_".lower() in f"_{name}_".lower()


def _closest(name: str, answers: Iterable[str]) -> str:
    return max(answers, key=lambda answer: _likeness(name, answer))


def _likeness(name: str, answer: str) -> float:
    return SequenceMatcher(None, name.lower(), answer.lower()).ratio()

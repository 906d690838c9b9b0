"""Which statements of a notebook a name depends on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from .statement import Statement

# Code that uses one of these may depend on anything.
LOOKS_UP_NAMES = {"globals", "eval", "exec", "importlib.py", "__import__"}
EVERYTHING = "*"
FILES, SETUP = -2, -1  # The places of what comes before the first cell.


class Origin(Enum):
    STUDENT = auto()
    READ_ONLY = auto()  # The course's, and there for every answer: the set-up, read-only cells and released modules.
    LESSON = auto()  # The lesson's other cells, such as the one that loads its data.


@dataclass(frozen=True, eq=False)
class Step:
    statement: Statement
    cell: int  # The cell's place in the notebook.
    answers: frozenset[str] = frozenset()  # The answers that its cell defines.
    origin: Origin = Origin.STUDENT

    @property
    def is_given(self) -> bool:
        return self.origin is not Origin.STUDENT

    @property
    def place(self) -> tuple[int, int]:
        return self.cell, self.statement.line


class Dependencies:
    """For each name, the steps that are seen to affect its value."""

    def __init__(self, steps: Iterable[Step], graded: Iterable[str]) -> None:
        self._steps, self._graded = list(steps), set(graded)
        self._binders: defaultdict[str, list[Step]] = defaultdict(list)
        self._feeders: defaultdict[str, list[Step]] = defaultdict(list)
        for step in self._steps:
            for name in step.statement.binds:
                self._binders[name].append(step)
        imports = [step.statement for step in self._steps if step.statement.kind == "import"]
        self._modules = {name for statement in imports for name in statement.binds}
        for step in self._steps:
            for name in self._fed_by(step):
                self._feeders[name].append(step)

    def steps_for(self, names: Iterable[str]) -> list[Step]:
        """The steps that `names` depend on, in notebook order."""
        chosen = {step for name in self.names_for(names) for step in self._feeders[name]}
        return [step for step in self._steps if step in chosen]

    def names_for(self, names: Iterable[str]) -> set[str]:
        """`names`, and all that they depend on."""
        return _closure([EVERYTHING, *names], self._feeders)

    def is_experiment(self, step: Step) -> bool:
        """Whether it calls a graded function, directly or through helpers."""
        statement = step.statement
        return statement.kind == "other" and not self._graded.isdisjoint(_closure(statement.uses, self._binders))

    def _fed_by(self, step: Step) -> set[str]:
        statement = step.statement
        names = set(statement.binds | (statement.alters - self._modules))
        if statement.is_plain:
            return names
        is_setting = step.cell == SETUP and not statement.binds
        # An import that is not plain has a star, or is from __future__. Any code may open a file that a cell writes.
        if statement.kind in ("import", "file") or is_setting:
            return names | {EVERYTHING}
        # What an answer's own cell does besides, such as a setting or a decorator, is likely to be for the answer.
        is_effect = statement.kind == "definition" or not statement.binds
        if step.answers and is_effect and not self.is_experiment(step):
            return names | step.answers
        return names


def _closure(names: Iterable[str], sources: defaultdict[str, list[Step]]) -> set[str]:
    found, seen = set(names), set()
    waiting = list(found)
    while waiting:
        for step in sources[waiting.pop()]:
            if step not in seen:
                seen.add(step)
                waiting += step.statement.uses - found
                found |= step.statement.uses
    return found

"""Which statements of a notebook a name depends on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from .effects import MAKES_GENERATOR, MENTIONS_CHANCE, SEEDS
from .statement import Statement

# Code that uses one of these may depend on anything.
LOOKS_UP_NAMES = {"globals", "eval", "exec", "importlib.py", "__import__"}
EVERYTHING = "*"  # Stands for what every name depends on, such as a setting or an import with a star.
CHANCE = "?"  # Stands for the state of `np.random` and `random`, from which any library may draw.
FILES, SETUP = -2, -1  # The places of what comes before the first cell.
Read = tuple[str, int]  # A name, and the place among the steps at which it is read.


class Origin(Enum):
    STUDENT = auto()
    READ_ONLY = auto()  # The course's, and there for every answer: the set-up, read-only cells and released modules.
    LESSON = auto()  # The lesson's other cells, such as the one that loads its data.


@dataclass(frozen=True, eq=False)
class Step:
    """A statement at its place in one notebook."""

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
    """For each name, the steps that are seen to affect its value.

    A *feeder* binds or alters the name for all to see. A *changer* only may change it, as a draw changes a generator.
    That is true of most calls, so a changer counts only above a step that reads the name, and never in scratch cells.
    """

    def __init__(self, steps: Iterable[Step], graded: Mapping[str, str], may_change: Iterable[str] = ()) -> None:
        """`graded` has each answer's kind. The answers in `may_change` may change their arguments."""
        self._steps, self._graded = list(steps), set(graded)
        self._values = {name for name, kind in graded.items() if kind == "value"}
        self._may_change = set(may_change)
        self._order = {step: index for index, step in enumerate(self._steps)}
        self._binders: defaultdict[str, list[Step]] = defaultdict(list)
        self._feeders: defaultdict[str, list[Step]] = defaultdict(list)
        for step in self._steps:
            for name in step.statement.binds:
                self._binders[name].append(step)
        imports = [step.statement for step in self._steps if step.statement.kind == "import"]
        self._modules = {name for statement in imports for name in statement.binds}
        self._planned = [step for step in self._steps if step.is_given or step.answers & self._values]
        makers = [step for step in self._planned if MAKES_GENERATOR.search(step.statement.text)]
        self._generators = {name for step in makers for name in step.statement.binds}
        for step in self._steps:
            for name in self._fed_by(step):
                self._feeders[name].append(step)

    def steps_for(self, names: Iterable[str], read_at: Step | None = None) -> list[Step]:
        """The steps that `names` depend on, in notebook order. They are read at the end, or else by that step."""
        place = self._order[read_at] if read_at else len(self._steps)
        # A value is taken as its feeders leave it, so no changer counts for it.
        reads = [(name, 0 if name in self._values else place) for name in names]
        return self._steps_for([(EVERYTHING, 0), *reads])

    def steps_behind(self, steps: Iterable[Step]) -> list[Step]:
        """The earlier steps on which it depends what `steps` do."""
        return self._steps_for([read for step in steps for read in self._reads(step, 0)], only_earlier=True)

    def names_for(self, names: Iterable[str]) -> set[str]:
        """`names`, and all that they depend on."""
        found = {EVERYTHING, *names}
        return found.union(*(step.statement.uses for step in self.steps_for(found)))

    def is_experiment(self, step: Step) -> bool:
        """Whether it calls an answer, directly or through helpers."""
        statement = step.statement
        return statement.kind == "other" and not self._graded.isdisjoint(_closure(statement.uses, self._binders))

    def _steps_for(self, waiting: list[Read], only_earlier: bool = False) -> list[Step]:
        """The steps that decide what these reads get, and in turn what those steps read.

        With `only_earlier`, a feeder counts only above the read.
        """
        chosen: set[Step] = set()
        last_read: dict[str, int] = {}
        while waiting:
            name, place = waiting.pop()
            if place <= last_read.get(name, -1):
                continue
            last_read[name] = place
            found = [step for step in self._feeders[name] if not only_earlier or self._order[step] < place]
            found += [step for step in self._changers[name] if self._order[step] < place]
            chosen.update(found)
            waiting += [read for step in found for read in self._reads(step, place)]
        return [step for step in self._steps if step in chosen]

    def _reads(self, step: Step, needed_at: int) -> list[Read]:
        """The names that `step` reads, and when, if what it makes is needed at `needed_at`.

        A function reads its names when it is called, and another name for an object is as late as its own use.
        """
        statement, place = step.statement, self._order[step]
        is_late = statement.is_plain or statement.kind != "other" or statement.uses != statement.evaluates
        read_at = max(place, needed_at) if is_late else place
        reads = [(name, read_at) for name in statement.uses]
        return [*reads, (CHANCE, place)] if statement.acts else reads

    @cached_property
    def _changers(self) -> defaultdict[str, list[Step]]:
        """For each name, the steps that may change it. Only the lesson's steps and those of values' cells count."""
        changers = defaultdict(list)
        is_seeded = False
        for step in self._planned:
            # Without a seed, it makes no difference who has drawn before.
            is_seeded = is_seeded or bool(SEEDS.search(step.statement.text))
            if not step.statement.acts:
                continue
            for name in self._changed_by(step):
                if name != CHANCE or is_seeded:
                    changers[name].append(step)
        return changers

    def _changed_by(self, step: Step) -> set[str]:
        """The names that `step` is a changer of."""
        behind = _closure(step.statement.uses, self._binders)  # Any of them may hold a generator.
        near = _closure(step.statement.uses, self._binders, lambda each: each.is_plain or each.kind != "other")
        names = {name for name in near - self._modules if self._is_changeable(name)}
        generators = {name for name in behind & self._generators if self._is_changeable(name)}
        code_answers = self._graded - self._values
        calls_an_answer = bool(behind & code_answers)
        may_change_arguments = bool(behind & self._may_change)
        if not calls_an_answer or may_change_arguments:
            return {CHANCE, *names, *generators}
        # A demonstration of an answer is slow, and an answer leaves its arguments alone. It may still draw.
        made_by_answers = {name for name in names - code_answers if code_answers & _closure([name], self._binders)}
        binders = [binder.statement for name in near for binder in self._binders[name]]
        texts = [step.statement.text, *(binder.text for binder in binders if binder.kind == "definition")]
        changed = made_by_answers | generators
        if any(MENTIONS_CHANCE.search(text) for text in texts):
            changed.add(CHANCE)
        return changed

    def _is_changeable(self, name: str) -> bool:
        return not all(step.statement.is_unchangeable for step in self._binders[name])

    def _fed_by(self, step: Step) -> set[str]:
        """The names that `step` is a feeder of."""
        statement = step.statement
        names = set(statement.binds | (statement.alters - self._modules))
        is_scratch = not step.is_given and not step.answers
        if is_scratch:  # Its draw must not shift the lesson's data.
            names = {name for name in names if name in statement.binds or name not in self._generators}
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


def _closure(
    names: Iterable[str], sources: defaultdict[str, list[Step]], through: Callable[[Statement], bool] = bool
) -> set[str]:
    """`names` and all that their `sources` use, and so on, following only the statements that `through` accepts."""
    found, seen = set(names), set()
    waiting = list(found)
    while waiting:
        for step in sources[waiting.pop()]:
            if step not in seen and through(step.statement):
                seen.add(step)
                waiting += step.statement.uses - found
                found |= step.statement.uses
    return found

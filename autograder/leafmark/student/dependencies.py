"""Which statements of a notebook a name depends on."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from .statements import Statement

# An answer may rely on these without naming anything that they assign.
SETTING = re.compile(r"[\w.]*\b(seterr|setrecursionlimit|filterwarnings|simplefilter)\(")
LOOKS_UP_NAMES = {"globals", "eval", "exec"}


@dataclass(frozen=True)
class Step:
    statement: Statement
    in_answer: bool  # Its cell defines a graded function.
    cell: int  # The cell's place in the notebook; -1 for the course's set-up.


class Dependencies:
    """For each name, the steps that can affect its value."""

    def __init__(self, steps: list[Step], graded: set[str]) -> None:
        self._all = steps
        self._feeds: defaultdict[str, list[int]] = defaultdict(list)
        found = [step.statement for step in steps]
        modules = {name for statement in found if statement.kind == "import" for name in statement.binds}
        data = {name for statement in found if statement.kind == "other" for name in statement.binds} - graded
        helpers = {name: statement for statement in found if statement.kind == "definition" for name in statement.binds}
        self._functions = frozenset(helpers) | graded
        for index, statement in enumerate(found):
            feeds = set(statement.binds)
            imports_all = statement.kind == "import" and statement.text.endswith("*")
            if imports_all or (steps[index].in_answer and SETTING.match(statement.text)):
                feeds.add("*")
            elif statement.kind == "definition" and statement.text.startswith("@"):
                feeds |= statement.evaluates - modules - graded  # It may register itself somewhere.
            elif statement.kind == "other":
                feeds |= statement.alters - modules
                if not statement.uses & graded:  # What calls an answer is an experiment.
                    called = [helpers[name] for name in statement.uses if name in helpers]
                    feeds = feeds.union(statement.uses & data, *(h.alters | h.uses & data for h in called))
            for name in feeds:
                self._feeds[name].append(index)

    def steps_for(self, names: Iterable[str]) -> list[Step]:
        """The steps that `names` depend on, in notebook order."""
        chosen, needed = set(), {"*", *names}
        waiting = list(needed)
        while waiting:
            for index in self._feeds[waiting.pop()]:
                if index not in chosen:
                    chosen.add(index)
                    uses = self._all[index].statement.uses
                    new = (uses | self._functions if uses & LOOKS_UP_NAMES else uses) - needed
                    needed |= new
                    waiting += new
        return [self._all[index] for index in sorted(chosen)]

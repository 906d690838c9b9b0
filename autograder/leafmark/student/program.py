"""The student's program: the statements of a notebook that its graded functions depend on.

Experiments, plots and the lesson's demonstrations are left out, so they can neither fail nor take time.
"""

import re

from .cells import Cell
from .dependencies import LOOKS_UP_NAMES, Dependencies, Step
from .lesson import Lesson
from .statements import Statement, statements

BODY = re.compile(r"\n*[ \t]+(?!def |class |@|import |from )\S")
RETURN = re.compile(r"^\s+return\b", re.M)


class Program:
    def __init__(self, lesson: Lesson, cells: list[Cell], live: bool = False) -> None:
        """`live` cells are a kernel's history, where whatever ran last counts."""
        self.lesson, self.live = lesson, live
        self.notes: list[str] = []
        self.fatal: set[int] = set()  # Steps that hang or end the process. They are tried once.
        self._given = set(lesson.given)
        steps = [Step(statement, False, -1) for statement in statements(lesson.setup)]
        for index, cell in enumerate(cells if live else self._rejoined(cells)):
            if cell.kind == "code":
                steps += self._own_steps(cell.text, index)
        steps += self._misplaced_answers(cells, steps)
        steps.sort(key=lambda step: step.cell)
        if live:
            steps = _latest(steps)
        self.mentioned = {name for step in steps for name in step.statement.binds if step.in_answer}
        steps = [step for step in steps if not self._is_untouched(step.statement)]
        self.broken = {name: step for step in steps if step.statement.error for name in step.statement.binds}
        self.dependencies = Dependencies([step for step in steps if not step.statement.error], set(lesson.functions))
        self.steps = self.dependencies.steps_for(lesson.functions)
        self._note_repairs()

    def started(self, function: str) -> bool:
        return function in self.broken or any(function in step.statement.binds for step in self.steps)

    def reaches(self, function: str) -> list[str]:
        """The earlier graded functions that `function` calls, directly or through helpers."""
        used = {name for step in self.dependencies.steps_for([function]) for name in step.statement.uses}
        return [name for name in self.lesson.before(function) if name in used or used & LOOKS_UP_NAMES]

    def code_of(self, function: str) -> str:
        """What the student wrote for `function`: the steps of the last cell that defines it."""
        own = [step for step in [*self.steps, *self.broken.values()] if function in step.statement.binds]
        cell = max(own, key=lambda step: (step.in_answer, step.cell)).cell if own else None
        steps = {step for step in [*self.steps, *self.broken.values()] if step.cell == cell}
        texts = [step.statement.text for step in sorted(steps, key=lambda step: step.statement.line)]
        return "\n\n".join(texts)

    def _rejoined(self, cells: list[Cell]) -> list[Cell]:
        """A cell that was split in the middle of a function leaves an indented rest, which cannot stand alone."""
        cells, rest = list(cells), list[str]()
        for index, cell in reversed(list(enumerate(cells))):
            if cell.kind == "code" and BODY.match(cell.text):
                rest.insert(0, cell.text)
                continue
            whole = "\n".join([cell.text, *rest])
            if cell.kind == "code" and any(map(RETURN.search, rest)) and not any(s.error for s in statements(whole)):
                cells[index : index + 1 + len(rest)] = [Cell("code", whole), *[Cell("code", "")] * len(rest)]
                self.notes.append("A function was split over several cells; they were joined.")
            rest = []
        return cells

    def _own_steps(self, text: str, cell: int) -> list[Step]:
        found = statements(text)
        in_answer = any(self._defines_answer(statement) for statement in found)
        return [
            Step(statement, in_answer, cell)
            for statement in found
            if in_answer or statement.kind == "import" or statement.text not in self._given
        ]

    def _defines_answer(self, statement: Statement) -> bool:
        return any(name in statement.binds and defines(statement.text, name) for name in self.lesson.functions)

    def _is_untouched(self, statement: Statement) -> bool:
        return self._defines_answer(statement) and (statement.is_stub or statement.text in self._given)

    def _misplaced_answers(self, cells: list[Cell], steps: list[Step]) -> list[Step]:
        """Work in Markdown or raw cells, for the functions that have none in a code cell."""
        work = [step.statement for step in steps if step.in_answer and not self._is_untouched(step.statement)]
        missing = set(self.lesson.functions).difference(*(statement.binds for statement in work))
        found = []
        for index, cell in enumerate(cells):
            names = {name for name in missing if cell.kind != "code" and name in cell.text}
            if names & {cell.grade_id, *re.findall(r"^(?:def\s+)?(\w+)\s*(?:\(.*\).*:|=\s*lambda)", cell.text, re.M)}:
                own = self._own_steps(re.sub(r"^```.*", "", cell.text, flags=re.M), index)
                new = {name for step in own if not self._is_untouched(step.statement) for name in step.statement.binds}
                if new & names:
                    found += own
                    self.notes += [
                        f"The cell for {name} was not a code cell; it was run as one." for name in new & names
                    ]
        return found

    def _note_repairs(self) -> None:
        for name in self.lesson.functions:
            versions = [step for step in self.steps if name in step.statement.binds and step.in_answer]
            if len({step.cell for step in versions}) > 1:
                times = "twice" if len(versions) == 2 else f"{len(versions)} times"
                self.notes.append(f"The cell for {name} appears {times}; the later one was used.")
            if name in self.broken and versions:
                self.notes.append(f"One version of {name} has a syntax error; the version that runs was used.")


def defines(text: str, function: str) -> bool:
    return bool(re.search(rf"\bdef\s+{function}\b|^{function}\s*=\s*\(?lambda", text, re.M))


def _latest(steps: list[Step]) -> list[Step]:
    """Drop each definition that a later one replaced before anything could keep hold of it."""
    kept, replaced = [], set[str]()
    for step in reversed(steps):
        statement = step.statement
        if statement.kind in ("definition", "broken") and statement.binds:
            if statement.binds <= replaced:
                continue
            replaced = (replaced | statement.binds) - statement.evaluates
        elif not statement.binds.isdisjoint(statement.uses):  # Such as `f = cache(f)`.
            replaced -= statement.uses
        kept.append(step)
    return kept[::-1]

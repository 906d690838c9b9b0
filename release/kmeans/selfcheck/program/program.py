"""The student's program: a notebook's statements in order, told apart from the lesson's own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from .cells import Cell
from .dependencies import Dependencies, Step
from .lesson import Lesson
from .repairs import as_code, rejoined
from .statement import Statement
from .statements import module, statements, written_file

SELF_CHECK = re.compile(r"""check\(\s*['"](\w+)['"]\s*\)""")
RUNS_FILE = re.compile(r"""get_ipython\(\)\.run_line_magic\('run', '(?:-\w+ +)*"?(?:\./)?(.+?)(?:\.py)?"?'\)""")
STAR_IMPORT = re.compile(r"from\s+([\w.]+)\s+import\s*\*")


class Program:
    def __init__(
        self, lesson: Lesson, cells: list[Cell], live: bool = False, files: dict[str, str] | None = None
    ) -> None:
        """`live` cells are a kernel's history, where whatever ran last counts. `files` lie beside the notebook."""
        self.lesson, self.live, self.files = lesson, live, dict(files or {})
        self.notes: list[str] = []
        self.self_checks: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)  # The places of check("f").
        self.stopped: set[Step] = set()  # Those that hung or ended the process. They are tried once.
        self._given = set(lesson.given)
        if not live and (joined := rejoined(cells)) != cells:
            cells = joined
            self.notes.append("A function was split over several cells; they were joined.")

        steps = [Step(module(path, text), -2) for path, text in self.files.items()]
        steps += [Step(statement, -1) for statement in statements(lesson.setup)]
        for index, cell in enumerate(cells):
            steps += self._steps(cell.text, index) if cell.kind == "code" else []
        steps += self._misplaced_answers(cells, steps)
        steps.sort(key=lambda step: step.cell)
        steps = latest(steps) if live else steps

        self.mentioned = {name for step in steps for name in step.answers}
        self.given = [step for step in steps if step.is_given]
        own = [step for step in steps if not step.is_given and not self._is_untouched(step.statement)]
        self.broken = [step for step in own if step.statement.error]
        self.steps = [step for step in own if not step.statement.error]
        self.dependencies = Dependencies(self.steps, lesson.answers)
        self._note_copies()

    def started(self, answer: str) -> bool:
        return any(answer in step.statement.binds for step in [*self.steps, *self.broken])

    def definitions(self, answer: str) -> list[Step]:
        """Each version of `function` that is valid Python."""
        return [step for step in self.steps if answer in step.statement.binds & step.answers]

    def syntax_error(self, name: str) -> Statement | None:
        """The last definition of `name` that is not valid Python."""
        return next((step.statement for step in reversed(self.broken) if name in step.statement.binds), None)

    def code_of(self, answer: str, steps: list[Step]) -> str:
        """What the student wrote for `function`: the last cell of `steps` that defines it, and their modules."""
        binders = [step for step in steps if answer in step.statement.binds]
        binders = binders or [step for step in self.broken if answer in step.statement.binds]
        if not binders:
            return ""
        cell = max(binders, key=lambda step: (answer in step.answers, step.cell)).cell
        needed = self.dependencies.steps_for([answer])
        shown = [step for step in [*needed, *self.broken] if step.cell == cell or step.statement.file]
        return "\n\n".join(step.statement.text for step in sorted(shown, key=lambda step: step.place))

    def _steps(self, text: str, cell: int) -> list[Step]:
        if written := written_file(text, self.files):
            path, source = written
            self.files[path] = source
            return [Step(module(path, source), cell)]
        found = [each for statement in statements(text) for each in self._with_own_files(statement)]
        answers = frozenset(name for statement in found for name in self._answers_in(statement))
        steps = []
        for statement in found:
            is_given = statement.text in self._given and not answers
            if self_check := SELF_CHECK.fullmatch(statement.text):
                self.self_checks[self_check[1]].append((cell, statement.line))
            elif is_given and statement.kind == "import":  # The student's code may use it too.
                steps += [Step(statement, cell), Step(statement, cell, is_given=True)]
            else:
                steps.append(Step(statement, cell, answers, is_given))
        return steps

    def _with_own_files(self, statement: Statement) -> Iterator[Statement]:
        """`%run` and `import *` bind names that only the student's file can tell."""
        run, star = RUNS_FILE.fullmatch(statement.text), STAR_IMPORT.fullmatch(statement.text)
        if run and (text := self.files.get(f"{run[1]}.py")):
            yield from (replace(each, line=statement.line) for each in statements(text))
        elif star and (text := self.files.get(star[1].replace(".", "/") + ".py")):
            yield replace(statement, binds=frozenset(name for each in statements(text) for name in each.binds))
        else:
            yield statement

    def _answers_in(self, statement: Statement) -> list[str]:
        return [name for name in statement.binds & self.lesson.answers.keys() if defines(statement.text, name)]

    def _is_untouched(self, statement: Statement) -> bool:
        return bool(self._answers_in(statement)) and (statement.is_stub or statement.text in self._given)

    def _misplaced_answers(self, cells: list[Cell], steps: list[Step]) -> list[Step]:
        """Work in Markdown or raw cells, for the functions that have none in a code cell."""
        missing = self.lesson.answers.keys() - self._worked_on(steps)
        found = []
        for index, cell in enumerate(cells):
            own = self._steps(as_code(cell, missing), index)
            if names := sorted(self._worked_on(own) & missing):
                found += own
                self.notes += [f"The cell for {name} was not a code cell; it was run as one." for name in names]
        return found

    def _worked_on(self, steps: list[Step]) -> set[str]:
        work = [step.statement for step in steps if step.answers and not self._is_untouched(step.statement)]
        return {name for statement in work for name in statement.binds}

    def _note_copies(self) -> None:
        for name in self.lesson.answers:
            count = len({step.cell for step in self.definitions(name)})
            if count > 1:
                times, best = ("twice", "better") if count == 2 else (f"{count} times", "best")
                self.notes.append(f"The cell for {name} appears {times}; the {best} one counts.")
            if count and self.syntax_error(name):
                self.notes.append(f"One version of {name} has a syntax error; the version that runs was used.")


def defines(text: str, answer: str) -> bool:
    return bool(re.search(rf"\bdef\s+{answer}\b|^{answer}\s*=\s*\(?lambda", text, re.M))


def latest(steps: list[Step]) -> list[Step]:
    """Drop each definition that a later one replaced before anything could keep hold of it."""
    kept, replaced = [], set[str]()
    for step in reversed(steps):
        statement = step.statement
        if statement.kind in ("definition", "broken") and statement.binds and not step.is_given:
            if statement.binds <= replaced:
                continue
            replaced = (replaced | statement.binds) - statement.evaluates
        elif not statement.binds.isdisjoint(statement.uses):  # Such as `f = cache(f)`.
            replaced -= statement.uses
        kept.append(step)
    return kept[::-1]

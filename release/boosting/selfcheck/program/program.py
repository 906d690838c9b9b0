"""The student's program: a notebook's statements in order, told apart from the lesson's own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from .cells import Cell
from .dependencies import FILES, SETUP, Dependencies, Origin, Step
from .lesson import AnswerKind, Lesson
from .repairs import as_code, rejoined
from .statement import Statement
from .statements import module, statements, written_file
from .strays import stray_work

SELF_CHECK = re.compile(r"""check\(\s*['"](\w+)['"]\s*\)""")
RUNS_FILE = re.compile(r"""get_ipython\(\)\.run_line_magic\('run', '(?:-\w+ +)*"?(?:\./)?(.+?)(?:\.py)?"?'\)""")
ANOTHER_NAME = re.compile(r"\w+\s*=\s*(?!None$)[^\W\d][\w.]*")
STARTS_A_DEFINITION = re.compile(r"^[ \t]*(?:(?:def|class) +|(?=\w+ *=[^=]))(\w+)", re.M)
STAR_IMPORT = re.compile(r"from\s+([\w.]+)\s+import\s*\*")


class Program:
    """A notebook as steps. Nothing runs here.

    `ordered` has every step that is valid Python; `steps` are the student's among them, and `given` the course's.
    `broken` are the student's with a syntax error, and `stubs` the answers that are untouched.
    """

    def __init__(
        self, lesson: Lesson, cells: list[Cell], live: bool = False, files: dict[str, str] | None = None
    ) -> None:
        """`live` cells are a kernel's history, where whatever ran last counts. `files` lie beside the notebook."""
        self.lesson, self.live = lesson, live
        handed_in = {path: text for path, text in (files or {}).items() if path not in lesson.modules}
        self.files = handed_in | lesson.modules  # A `%%writefile` cell adds to them.
        self.notes: list[str] = []
        self.under_magics: set[str] = set()  # The answers in cells that are left out, such as `%%bash` ones.
        self.self_checks: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)  # The places of check("f").
        self.stopped: dict[Step, str] = {}  # Those that hung or ended the process, and how. They are tried once.
        self._given = set(lesson.given)
        self._read_only = set(lesson.read_only)
        self._setup = Counter(statement.text for statement in statements(lesson.setup))
        self._setup_to_come = self._setup.copy()

        cells = cells if live else self._rejoined(cells)
        self.cell_ids = {index: cell.grade_id for index, cell in enumerate(cells)}
        steps = self._all_steps(cells, handed_in)
        self.mentioned = {name for step in steps for name in step.answers}
        self.stubs = [step for step in steps if self._is_untouched(step.statement)]
        steps = [step for step in steps if step not in self.stubs]
        self.broken = [step for step in steps if step.statement.error and not step.is_given]
        self.ordered = [step for step in steps if not step.statement.error]
        self.steps = [step for step in self.ordered if not step.is_given]
        self.given = [step for step in self.ordered if step.is_given]
        self.dependencies = self.dependencies_among(self.ordered)
        self._note_copies()

    def dependencies_among(self, steps: list[Step], with_lesson: bool = False) -> Dependencies:
        """How `steps` depend on each other.

        The lesson's variables count only `with_lesson`. Its imports are added afterwards, by `completed`.
        """
        origins = set(Origin) if with_lesson else {Origin.STUDENT, Origin.READ_ONLY}
        chosen = [step for step in steps if step.origin in origins]
        chosen = [step for step in chosen if not (step.is_given and step.statement.kind == "import")]
        return Dependencies(chosen, self.lesson.answers, self.lesson.may_change)

    def steps_for(self, answers: Iterable[str]) -> list[Step]:
        """What `answers` are seen to depend on. Only a value may be computed from the lesson's variables."""
        values = [name for name in answers if self.lesson.answers[name] == "value"]
        chosen = set(self.dependencies.steps_for(answers))
        if values:
            chosen.update(self._with_lesson.steps_for(values))
        return self.completed(chosen)

    @cached_property
    def _with_lesson(self) -> Dependencies:
        return self.dependencies_among(self.ordered, with_lesson=True)

    def completed(self, chosen: set[Step]) -> list[Step]:
        """`chosen` in order, with the released modules, and what the lesson's steps among them need."""
        # Any of the lesson's cells may have drawn from a generator before a read-only one does.
        fixed = [step for step in chosen if step.origin is Origin.READ_ONLY and step.statement.acts]
        chosen = chosen | {step for step in self._with_lesson.steps_behind(fixed) if step.is_given}
        used = {name for step in chosen if step.is_given for name in step.statement.uses}
        for step in self.given:
            statement = step.statement
            may_bind_a_used_name = bool(statement.binds & used) or not statement.is_plain  # A star binds anything.
            is_needed_import = statement.kind == "import" and bool(used) and may_bind_a_used_name
            if is_needed_import or statement.file:
                chosen.add(step)
        return [step for step in self.ordered if step in chosen]

    def is_experiment(self, step: Step) -> bool:
        """Whether it calls an answer, and not in order to work out a value."""
        return self.dependencies.is_experiment(step) and step not in self._for_values

    @cached_property
    def _for_values(self) -> set[Step]:
        values = [name for name, kind in self.lesson.answers.items() if kind == "value"]
        return set(self.steps_for(values)) if values else set()

    def started(self, answer: str) -> bool:
        return any(answer in step.statement.binds for step in [*self.steps, *self.broken])

    def definitions(self, answer: str) -> list[Step]:
        """Each version of `answer` that is valid Python."""
        return [step for step in self.steps if answer in step.statement.binds & step.answers]

    def can_run(self, answer: str) -> bool:
        """Whether a valid statement defines `answer`, imports it, or makes it another name for something."""
        binders = [step.statement for step in self.steps if answer in step.statement.binds]
        is_taken_over = any(each.kind == "import" or ANOTHER_NAME.fullmatch(each.text) for each in binders)
        return is_taken_over or bool(self.definitions(answer))

    def syntax_error(self, name: str) -> Statement | None:
        """The last definition of `name` that is not valid Python."""
        return next((step.statement for step in reversed(self.broken) if name in step.statement.binds), None)

    def code_of(self, answer: str, steps: list[Step]) -> str:
        """What the student wrote for `answer`: the last cell of `steps` that defines it, and their modules."""
        binders = [step for step in steps if answer in step.statement.binds and not step.is_given]
        binders = binders or [step for step in self.broken if answer in step.statement.binds]
        if not binders:
            return "\n".join(step.statement.text for step in stray_work(self, answer))
        cell = max(binders, key=lambda step: (answer in step.answers, step.cell)).cell
        needed = [step for step in self.dependencies.steps_for([answer]) if not step.is_given]
        shown = [step for step in [*needed, *self.broken] if step.cell == cell or step.statement.file]
        return "\n\n".join(step.statement.text for step in sorted(shown, key=lambda step: step.place))

    def _rejoined(self, cells: list[Cell]) -> list[Cell]:
        joined = rejoined(cells)
        if joined != cells:
            self.notes.append("A function was split over several cells; they were joined.")
        return joined

    def _all_steps(self, cells: list[Cell], handed_in: dict[str, str]) -> list[Step]:
        """Every step in order, stubs and broken ones included."""
        steps = []
        for index, cell in enumerate(cells):
            if cell.kind == "code":
                steps += self._steps(cell.text, index)
        steps += self._misplaced_answers(cells, steps)
        steps = sorted([*self._before_the_cells(handed_in, steps), *steps], key=lambda step: step.cell)
        return latest(steps) if self.live else steps

    def _steps(self, text: str, cell: int) -> list[Step]:
        """The steps of one cell. Its calls of `check` are noted instead, and the course's set-up is left out."""
        if written := written_file(text, self.files):
            path, source = written
            self.files[path] = source
            return [Step(replace(module(path, source), is_plain=False), cell)]
        found = [each for statement in statements(text) for each in self._with_own_files(statement)]
        if not found and text.lstrip().startswith("%%"):
            self.under_magics |= self.lesson.answers.keys() & set(STARTS_A_DEFINITION.findall(text))
        answers = frozenset(name for statement in found for name in self._answers_in(statement))
        is_setup_cell = self._setup.keys() <= {statement.text for statement in found}
        if is_setup_cell:
            self._setup_to_come = self._setup.copy()
        steps = []
        for statement in found:
            if self_check := SELF_CHECK.fullmatch(statement.text):
                self.self_checks[self_check[1]].append((cell, statement.line))
            elif statement.kind != "import" and self._setup_to_come[statement.text]:
                # The course's own copy runs first. A repeat further down counts, since it may seed again.
                self._setup_to_come[statement.text] -= 1
            else:
                steps += _with_twin(Step(statement, cell, answers, self._origin(statement, answers)))
        return steps

    def _origin(self, statement: Statement, answers: frozenset[str]) -> Origin:
        """Whose statement it is. What the lesson gives in a function's or a class's own cell is the student's."""
        if statement.kind != "import" and statement.text in self._setup:
            return Origin.READ_ONLY
        is_in_code_answer = any(self.lesson.answers[name] != "value" for name in answers)
        if statement.text not in self._given or is_in_code_answer:
            return Origin.STUDENT
        return Origin.READ_ONLY if statement.text in self._read_only else Origin.LESSON

    def _before_the_cells(self, handed_in: dict[str, str], found: list[Step]) -> list[Step]:
        """The files, the course's set-up, and each read-only statement that the student has changed or deleted."""
        steps = [Step(module(path, text), FILES, origin=Origin.READ_ONLY) for path, text in self.lesson.modules.items()]
        steps += [Step(module(path, text), FILES) for path, text in handed_in.items()]
        there = {step.statement.text for step in found}
        missing = [text for text in self.lesson.read_only if text not in there and not SELF_CHECK.fullmatch(text)]
        for statement in (each for text in [self.lesson.setup, *missing] for each in statements(text)):
            steps += _with_twin(Step(statement, SETUP, origin=Origin.READ_ONLY))
        return steps

    def _with_own_files(self, statement: Statement) -> list[Statement]:
        """`statement`, or for `%run` and `import *` what they bind, which only the student's file can tell."""
        run, star = RUNS_FILE.fullmatch(statement.text), STAR_IMPORT.fullmatch(statement.text)
        if run and (text := self.files.get(f"{run[1]}.py")):
            return [replace(each, line=statement.line) for each in statements(text)]
        if star and (text := self.files.get(star[1].replace(".", "/") + ".py")):
            return [replace(statement, binds=frozenset(name for each in statements(text) for name in each.binds))]
        return [statement]

    def _answers_in(self, statement: Statement) -> list[str]:
        kinds = self.lesson.answers
        return [name for name in statement.binds & kinds.keys() if defines(statement.text, name, kinds[name])]

    def _is_untouched(self, statement: Statement) -> bool:
        return bool(self._answers_in(statement)) and (statement.is_stub or statement.text in self._given)

    def _misplaced_answers(self, cells: list[Cell], steps: list[Step]) -> list[Step]:
        """Work in Markdown or raw cells, for the answers that have none in a code cell."""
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
        """Add a note for each answer that has several versions."""
        for name in self.lesson.answers:
            count = len({step.cell for step in self.definitions(name)})
            if count > 1:
                times, best = ("twice", "better") if count == 2 else (f"{count} times", "best")
                self.notes.append(f"The cell for {name} appears {times}; the {best} one counts.")
            if self.can_run(name) and self.syntax_error(name):
                self.notes.append(f"One version of {name} has a syntax error; the version that runs was used.")


def defines(text: str, answer: str, kind: AnswerKind) -> bool:
    """Whether `text` defines `answer`, by its look alone: it need not be Python."""
    if kind == "value":
        return bool(re.search(rf"^[\w \t,(]*\b{answer}\b[\w ,)]*(:.*)?=(?!=)", text, re.M))
    return bool(re.search(rf"\b(def|class)\s+{answer}\b|^{answer}\s*=\s*\(?lambda", text, re.M))


def _with_twin(step: Step) -> list[Step]:
    """`step`, and for an import of the lesson's a copy as the student's, since their code runs under other rules."""
    if step.is_given and step.statement.kind == "import":
        return [replace(step, origin=Origin.STUDENT), step]
    return [step]


def latest(steps: list[Step]) -> list[Step]:
    """`steps` without each definition that a later one replaced before anything could keep hold of it."""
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

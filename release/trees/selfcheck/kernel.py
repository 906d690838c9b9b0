"""What has happened in the running kernel that the text of its history cannot tell.

The checks load the student's code afresh, as the grader does. The cells below them use what the kernel holds.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .program.dependencies import Step
from .program.lesson import Lesson
from .program.program import Program
from .program.readings import slice_of
from .program.statement import Statement
from .program.statements import statements
from .remote.libraries import COMPUTING, root_of

NOT_PYTHON = ("SyntaxError", "IndentationError", "TabError")


@dataclass(frozen=True)
class Run:
    """One run of a cell."""

    text: str
    cell_id: str | None  # Not every front end sends one.
    error: str
    forms: dict[str, tuple[type, Any]]  # Of the values that it gave to names.


class Kernel:
    """Listens to each run of a cell in an IPython `shell`."""

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.runs: list[Run] = []
        shell.events.register("post_run_cell", self._note)

    @property
    def names(self) -> dict[str, Any]:
        return self.shell.user_ns  # type: ignore[no-any-return]

    @property
    def history(self) -> list[str]:
        """The text of each cell that has run, by execution count. It ends with the cell that is running."""
        return list(self.shell.history_manager.input_hist_raw)

    def error_in_cell_of(self, answer: str, program: Program) -> str:
        """What stopped the last run of the cell that defines `answer`, if anything did."""
        versions = [step for step in [*program.steps, *program.broken] if answer in step.statement.binds & step.answers]
        history, cell = self.history, max((step.cell for step in versions), default=None)
        if cell is None or cell == len(history) - 1:  # The running cell has come this far.
            return ""
        last = next((run for run in reversed(self.runs) if run.text == history[cell].strip()), None)
        if last is None:
            return ""
        # A slip in the `def` line itself leaves only the cell's id to go by.
        latest = next(run for run in reversed(self.runs) if run.cell_id == last.cell_id)
        return latest.error if latest.cell_id and latest.error in NOT_PYTHON else last.error

    def replacing(self, answer: str, program: Program) -> list[Step]:
        """The statements of later cells that took the name of a function or class for something else."""
        value, versions = self.names.get(answer), program.definitions(answer)
        is_own_code = callable(value) and root_of(getattr(value, "__module__", None) or "") not in COMPUTING
        if is_own_code or not versions or program.lesson.answers[answer] == "value":
            return []
        return [step for step in program.steps if answer in step.statement.binds and step.cell > versions[-1].cell]

    def lacks(self, answer: str, program: Program) -> list[str]:
        """The functions and classes that `answer` needs, itself included, which the kernel does not hold."""
        own = [step.statement for step in slice_of(program).own_steps(answer)]
        return [name for each in own if each.kind == "definition" for name in each.binds if name not in self.names]

    def replaced_data(self, lesson: Lesson) -> dict[str, Statement]:
        """The lesson's variables that the running cell reads, and that another cell gave another type or shape."""
        cell = statements(self.history[-1])
        read = {name for each in cell for name in each.uses} - {name for each in cell for name in each.binds}
        found: dict[str, Statement] = {}
        for name in sorted(read.intersection(lesson.variables)):
            runs = [run for run in self.runs if name in run.forms]
            given = [run for run in runs if _binder(run, name).text in lesson.given]
            if given and runs[-1].forms[name] != given[-1].forms[name]:
                is_an_edit = runs[-1].cell_id and runs[-1].cell_id == given[-1].cell_id
                if not is_an_edit:
                    found[name] = _binder(runs[-1], name)
        return found

    def _note(self, result: Any) -> None:
        if result is None or result.info is None:  # The run was cancelled.
            return
        text, error = result.info.raw_cell.strip(), result.error_before_exec or result.error_in_exec
        bound = {name for statement in statements(text) for name in statement.binds} & self.names.keys()
        forms = {name: _form(self.names[name]) for name in bound}
        self.runs.append(Run(text, getattr(result.info, "cell_id", None), type(error).__name__ if error else "", forms))


def _form(value: Any) -> tuple[type, Any]:
    return type(value), value.shape if isinstance(value, np.ndarray) else None


def _binder(run: Run, name: str) -> Statement:
    """The last statement of that run which binds `name`."""
    return [statement for statement in statements(run.text) if name in statement.binds][-1]

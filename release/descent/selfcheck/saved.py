"""Finding the student's notebook on disk."""

import json
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from .program.cells import Cell, joined, member, read_cells
from .program.lesson import Lesson
from .program.program import Program
from .program.readings import slice_of
from .remote.own_modules import named_in

TEXT_STUB = "YOUR ANSWER HERE"


class Preference(NamedTuple):
    """Of several notebooks, the greatest is the one to grade. The first field weighs most."""

    has_work: bool
    has_expected_name: bool
    answers_started: int


def saved_program(lesson: Lesson, folder: Path, history: Sequence[str] = ()) -> tuple[Path, Program]:
    """The notebook that the grader would take: the one with work in it, and the expected name if several have.

    With the `history` of a kernel that is running a notebook from the top, that notebook comes first.
    """
    found = _notebooks(lesson, folder)

    def rank(path: Path) -> tuple[bool, Preference, Path]:
        is_running = _starts_with(read_cells(path.read_bytes()), history)
        return is_running, preference(found[path], path.name == f"{lesson.name}.ipynb"), path

    best = max(found, key=rank)
    return best, found[best]


def open_program(lesson: Lesson, folder: Path, history: Sequence[str], named: str) -> tuple[Path, Program]:
    """The saved file of the notebook whose kernel has this `history`.

    `named` is its path when the kernel started, if the front end tells. After *Save As* that is another file, so one
    that was saved later and holds this kernel's latest runs comes first.
    """
    first = folder / named
    found = _notebooks(lesson, first.parent if first.is_file() else folder)
    last_run = {path: _last_run(path, history) for path in found}
    candidates = [path for path in found if last_run[path] == max(last_run.values()) > 0]
    if first in found:
        candidates.insert(0, first)
    if not candidates:
        return saved_program(lesson, folder)
    best = max(candidates, key=lambda path: path.stat().st_mtime)
    return best, found[best]


def history_program(lesson: Lesson, folder: Path, history: Sequence[str]) -> Program:
    """The cells that a kernel has run, with the modules in `folder` that they use."""
    cells = [Cell("code", text) for text in history]
    return Program(lesson, cells, live=True, files=modules_in(folder, cells))


def _notebooks(lesson: Lesson, folder: Path) -> dict[Path, Program]:
    """This lesson's notebooks in `folder`. Raises ValueError if there is none."""
    found = {}
    for path in folder.iterdir():
        if path.suffix.lower() == ".ipynb":
            with suppress(OSError, ValueError):
                cells = read_cells(path.read_bytes())
                program = Program(lesson, cells, files=modules_in(folder, cells))
                if program.mentioned:
                    found[path] = program
    if not found:
        raise ValueError(f"there is no saved {lesson.name}.ipynb in this folder")
    return found


def _last_run(notebook: Path, history: Sequence[str]) -> int:
    """The highest execution count under which the file and `history` hold the same code."""
    cells = member(json.loads(notebook.read_bytes()), "cells", list)
    saved = {(member(cell, "execution_count", int), joined(cell.get("source")).strip()) for cell in cells if cell}
    return max((count for count, text in enumerate(history[:-1]) if (count, text.strip()) in saved), default=0)


def unsaved(saved: Program, live: Program) -> list[str]:
    """The names that the answers depend on, and that were last run with code which the saved notebook lacks."""
    steps = [step for answer in live.lesson.answers for step in slice_of(live).own_steps(answer)]
    steps += [step for step in live.broken if step.statement.binds & live.lesson.answers.keys()]
    in_order = [step.statement for step in sorted(steps, key=lambda step: step.place) if not step.statement.file]
    last_run = {name: statement.text for statement in in_order for name in statement.binds}
    there = {step.statement.text for step in [*saved.ordered, *saved.broken]}
    return [name for name, text in last_run.items() if text not in there]


def unanswered(notebook: Path) -> int:
    """How many cells for a written answer are untouched."""
    cells = read_cells(notebook.read_bytes())
    return sum(cell.kind == "markdown" and cell.text.strip() == TEXT_STUB for cell in cells)


def _starts_with(cells: list[Cell], history: Sequence[str]) -> bool:
    """Whether `history` is these cells, run from the top."""
    code = [cell.text.strip() for cell in cells if cell.kind == "code" and cell.text.strip()]
    ran = [text.strip() for text in history if text.strip()]
    return code[: len(ran)] == ran


def modules_in(folder: Path, cells: list[Cell]) -> dict[str, str]:
    """The .py files in and just below `folder` that the cells may use, by path."""
    paths = {path.relative_to(folder).as_posix(): path for depth in ("*.py", "*/*.py") for path in folder.glob(depth)}

    def read(name: str) -> str:
        with suppress(OSError, SyntaxError, ValueError):
            return decode_source(paths[name].read_bytes())
        return ""

    return named_in("\n".join(cell.text for cell in cells if cell.kind == "code"), paths, read)


def preference(program: Program, has_expected_name: bool) -> Preference:
    started = sum(map(program.started, program.lesson.answers))
    return Preference(started > 0, has_expected_name, started)

"""Finding the student's notebook on disk."""

from contextlib import suppress
from pathlib import Path

from .cells import read_cells
from .lesson import Lesson
from .program import Program


def saved_program(lesson: Lesson, folder: Path) -> tuple[Path, Program]:
    """The notebook that the grader would take: the one with work in it, and the expected name if several have."""
    expected = folder / f"{lesson.name}.ipynb"
    found = []
    for path in folder.iterdir():
        if path.suffix.lower() == ".ipynb":
            with suppress(ValueError):
                program = Program(lesson, read_cells(path.read_bytes()))
                if program.mentioned & set(lesson.functions):
                    found.append((preference(program, path == expected), path, program))
    if not found:
        raise ValueError(f"there is no saved {expected.name} in this folder")
    return max(found, key=lambda entry: entry[:2])[1:]


def preference(program: Program, has_expected_name: bool) -> tuple[bool, bool, int]:
    started = sum(map(program.started, program.lesson.functions))
    return started > 0, has_expected_name, started

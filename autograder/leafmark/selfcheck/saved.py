"""Finding the student's notebook on disk."""

from collections.abc import Sequence
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from .program.cells import Cell, read_cells
from .program.lesson import Lesson
from .program.program import Program
from .remote.own_modules import named_in


def saved_program(lesson: Lesson, folder: Path, history: Sequence[str] = ()) -> tuple[Path, Program]:
    """The notebook that the grader would take: the one with work in it, and the expected name if several have.

    With the `history` of a kernel that is running a notebook from the top, that notebook comes first.
    """
    expected = folder / f"{lesson.name}.ipynb"
    found = []
    for path in folder.iterdir():
        if path.suffix.lower() == ".ipynb":
            with suppress(ValueError):
                cells = read_cells(path.read_bytes())
                program = Program(lesson, cells, files=modules_in(folder, cells))
                if program.mentioned & set(lesson.answers):
                    rank = _starts_with(cells, history), preference(program, path == expected)
                    found.append((rank, path, program))
    if not found:
        raise ValueError(f"there is no saved {expected.name} in this folder")
    return max(found, key=lambda entry: entry[:2])[1:]


def _starts_with(cells: list[Cell], history: Sequence[str]) -> bool:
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


def preference(program: Program, has_expected_name: bool) -> tuple[bool, bool, int]:
    started = sum(map(program.started, program.lesson.answers))
    return started > 0, has_expected_name, started

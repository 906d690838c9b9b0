"""An ordinary nbgrader assignment: one that has no Leafmark checks, and that nbgrader runs and marks itself."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from ..errors import LeafmarkError
from .assignment import Assignment, Question
from .course import ANY, Course
from .files import digest, files_in
from .records import DAMAGED

# What stands before a file's name in a link or picture, in Markdown or HTML.
LINK_START = r"""(?:\]\(|\]:|\b(?i:src|href|data)\s*=)\s*["'<]?(?:[^\s:"'<>()]*/)?"""


@dataclass(frozen=True)
class NotebookCell:
    notebook: str
    name: str  # As `cell_name` gives it, or "" for a cell that nbgrader does not know.
    text: str
    is_code: bool
    is_task: bool
    by_hand: bool
    points: float
    attachments: str  # A digest, or "" if it has none.


@dataclass(frozen=True)
class Ordinary:
    name: str
    source: Path

    @cached_property
    def questions(self) -> list[Question]:
        """The questions that a person marks. The prose above each is taken for its prompt."""
        questions, prompt = [], ""
        for cell in cells_in(self.source):
            if cell.is_task:  # It is its own prompt, and may be answered in code.
                questions.append(Question(cell.name, cell.points, cell.text, "", is_code=True))
            elif cell.by_hand:
                questions.append(Question(cell.name, cell.points, prompt, cell.text, cell.is_code))
                prompt = ""
            elif not cell.is_code:
                prompt = cell.text
        return questions


def any_assignment(course: Course, name: str) -> Assignment | Ordinary:
    """The assignment with this name, whether it is Leafmark's or an ordinary one."""
    name = name.rstrip("/")
    if name in (ordinary := ordinary_names(course)):
        return Ordinary(name, course.folder("source", name))
    if ordinary and name not in course.assignment_names():
        names = ", ".join(sorted(all_names(course)))
        raise LeafmarkError(f"There is no assignment {name!r}; this course has {names}.")
    return course.assignment(name)


def all_names(course: Course) -> list[str]:
    """The names of Leafmark's assignments, then of the ordinary ones."""
    return course.assignment_names() + ordinary_names(course)


def ordinary_names(course: Course) -> list[str]:
    before, after = str(course.folder("source", ANY)).split(ANY)
    names = [str(path).removeprefix(before).removesuffix(after) for path in course.folders("source") if path.is_dir()]
    return sorted(set(names) - set(course.assignment_names()))


def cell_name(notebook: str, grade_id: str) -> str:
    """Name a cell within its assignment, in which two notebooks may use the same id."""
    return f"{notebook}/{grade_id}"


def labels_of(cell: NotebookCell, folder: Path) -> list[str]:
    """Words for a cell's attachments, and for each file in `folder` that it links to. They change with those."""
    labels = [f"[Pasted picture {cell.attachments[:8]}: formgrader shows it]"] if cell.attachments else []
    for name in [] if cell.is_code else _linked_files(cell.text, folder):
        labels.append(f"[Linked file {name} {digest([(folder / name).read_bytes()])[:8]}: formgrader has it]")
    return labels


def _linked_files(text: str, folder: Path) -> list[str]:
    """Going by the files that are there, no link can lead out of the folder."""
    if not re.search(LINK_START, text):
        return []
    text += "\n" + unquote(html.unescape(text))
    # Every run rewrites the notebooks.
    names = [path.relative_to(folder).as_posix() for path in files_in(folder) if path.suffix != ".ipynb"]
    return [name for name in names if name in text and re.search(rf"{LINK_START}{re.escape(name)}(?![\w.-])", text)]


def cells_in(folder: Path, skip_broken: bool = False) -> Iterator[NotebookCell]:
    """The cells of every notebook in a folder."""
    for path in sorted(folder.glob("[!.]*.ipynb")):
        try:
            for cell in json.loads(path.read_bytes())["cells"]:
                about = cell["metadata"].get("nbgrader", {})
                name = cell_name(path.stem, about["grade_id"]) if about.get("grade_id") else ""
                is_task = bool(about.get("task"))
                by_hand = is_task or bool(about.get("grade") and about.get("solution"))
                text, is_code = "".join(cell["source"]), cell["cell_type"] == "code"
                points, attached = float(about.get("points") or 0), cell.get("attachments")
                attachments = digest([json.dumps(attached, sort_keys=True)]) if attached else ""
                yield NotebookCell(path.stem, name, text, is_code, is_task, by_hand, points, attachments)
        except DAMAGED:
            if not skip_broken:
                raise LeafmarkError(f"{path} cannot be read as a notebook.") from None

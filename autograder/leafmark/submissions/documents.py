"""The files beside the notebook in which a student may have given a hand-marked answer."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from ..course.assignment import TEXT_STUB, Assignment
from ..course.files import digest, files_in
from ..selfcheck.program.cells import read_cells
from .entry import Entry
from .written import written_answers

EXPORTED_PICTURE = re.compile(r"_files/[^/]+$")  # Where nbconvert and browsers put those of a page.


@dataclass(frozen=True)
class Document:
    name: str
    content: str  # A digest.
    could_be_export: bool  # A PDF never counts as one, since nothing here can read it.

    @property
    def label(self) -> str:
        """What a marker is shown. It changes with the file, so that a mark for an earlier one is held."""
        return f"[Nothing in the notebook, but {self.name} was handed in too ({self.content[:8]})]"


def document(entry: Entry) -> Document:
    could_be_export = entry.name.lower().endswith((".html", ".htm")) or TEXT_STUB.encode() in entry.data
    return Document(entry.name, digest([entry.problem or entry.data]), could_be_export)


def is_notebook_of_words(entry: Entry, assignment: Assignment) -> bool:
    """Whether a file without the assignment's code is a notebook with the student's words or pictures in it."""
    with suppress(ValueError):
        cells = read_cells(entry.data)
        is_another_assignment = any(cell.grade_id not in ("", *assignment.metadata) for cell in cells)
        return not is_another_assignment and any(written_answers(assignment, cells).values())
    return False


def own_documents(documents: list[Document], notebooks: list[str], assignment: Assignment) -> list[Document]:
    """Those that are neither empty, nor the course's, nor exported from one of the `notebooks`."""
    given = {digest([b""]), *(digest([path.read_bytes()]) for path in files_in(assignment.source))}
    stems = {PurePosixPath(name).stem for name in notebooks}

    def is_export(found: Document) -> bool:
        is_page = found.could_be_export and PurePosixPath(found.name).stem in stems
        return is_page or bool(EXPORTED_PICTURE.search(found.name))

    return [found for found in documents if found.content not in given and not is_export(found)]

"""Choosing the file that holds the student's work."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path, PurePosixPath

from ..course.assignment import Assignment
from ..course.files import digest
from ..course.settings import MB, Settings
from ..selfcheck.program.cells import Cell, joined, member, read_cells
from ..selfcheck.program.program import Program
from ..selfcheck.remote.own_modules import named_in
from ..selfcheck.saved import preference
from .documents import Document, document, is_notebook_of_words, own_documents
from .entry import Entry, is_script
from .files import SIDECARS, Unreadable, entries, listing
from .others import Version, imported_files, version_of
from .script import script_cells
from .written import written_answers

MOST_NAMED = 5  # Files, in one message.


@dataclass
class Submission:
    file: str
    cells: list[Cell]
    program: Program
    written: dict[str, str]
    python: tuple[int, ...]  # The version that it was saved under, if it says.
    notes: list[str] = field(default_factory=list)
    doubt: str = ""  # Why the instructor should look at which file was taken.
    other_code: dict[str, list[str]] = field(default_factory=dict)  # By answer, the files with another version of it.

    @property
    def folder(self) -> str:
        return self.file.removesuffix(PurePosixPath(self.file).name)

    @property
    def version(self) -> Version:
        return version_of(self.file, self.program, self.written)

    @property
    def has_work(self) -> bool:
        return any(map(self.program.started, self.program.lesson.answers)) or any(self.written.values())


def read_submission(path: Path, assignment: Assignment, settings: Settings) -> Submission:
    """Find the work in a folder or one file. Raises Unreadable."""
    expected = assignment.notebook.name
    best: Submission | None = None
    others: list[Version] = []
    damaged: list[str] = []
    foreign: list[str] = []
    scripts: dict[str, bytes] = {}
    documents: list[Document] = []
    for entry in entries(path, settings):
        if entry.is_document:
            documents.append(document(entry))
            continue
        if is_script(entry.name) and len(entry.data) <= settings.code_mb * MB:
            scripts[entry.name] = entry.data
        try:
            found = _read(entry, assignment, settings)
        except Unreadable as cause:
            if not entry.name.lower().endswith(".json") or path.is_file() or assignment.name in entry.name.lower():
                damaged.append(f"{entry.name} cannot be read: {cause}.")
            continue
        if found is None:
            if is_notebook_of_words(entry, assignment):
                documents.append(document(entry))
            if not is_script(entry.name) or path.is_file():
                foreign.append(
                    f"{entry.name} defines none of the answers of {assignment.name}; is it another assignment's?"
                )
            continue
        if best is None:
            best = found
        else:
            best, other = sorted([best, found], key=lambda each: _rank(each, expected), reverse=True)
            others.append(other.version)

    if best is None or (damaged and not best.has_work):
        raise Unreadable(" ".join((damaged or foreign)[:MOST_NAMED]) or _nothing_found(path, settings))
    notebooks = [best.file, *(other.file for other in others)]
    # Like the others, it is compared as it stands, without its modules.
    graded = best.version if others else Version(best.file, {}, {})
    if modules := _own_modules(best, scripts, settings):
        best.program = Program(assignment.lesson, best.cells, files=modules)
        others = _not_imported(others, best, scripts)
    others = [other for other in others if other.adds_to(graded)]
    _note_other_code(best, graded, others)
    if (others or documents) and not all(best.written.values()):
        _fill_blanks(best, others, own_documents(documents, notebooks, assignment))
    if best.file != expected:
        best.notes.append(f"The work was read from {best.file}, not {expected}.")
    doubts = [f"{other.file} holds work too, and was not graded." for other in others]
    best.doubt = " ".join([*doubts, *damaged][:MOST_NAMED])
    best.notes += filter(None, [best.doubt, *best.program.notes, *_repairs(best, assignment)])
    return best


def cells_of(entry: Entry) -> list[Cell]:
    """The cells of a notebook or a script. Raises Unreadable."""
    start = entry.data[:1000].lstrip(b"\xef\xbb\xbf \t\r\n")
    if entry.problem or not start:
        raise Unreadable(entry.problem or "the file is empty")
    if start.startswith((b"%PDF", b"<")):
        raise Unreadable(f"it is {'a PDF' if start[:1] == b'%' else 'an HTML page'}, not a notebook")
    try:
        return script_cells(entry.data) if is_script(entry.name) and start[:1] != b"{" else read_cells(entry.data)
    except ValueError as error:
        kind = "it is not UTF-8 text" if is_script(entry.name) else "it is not a whole notebook, and may be cut off"
        raise Unreadable(f"{kind} ({error})") from None


def _read(entry: Entry, assignment: Assignment, settings: Settings) -> Submission | None:
    """One file as a submission, or None if it is not this assignment at all."""
    answers = assignment.lesson.answers
    is_lost_work = not entry.data.strip() and assignment.name in entry.name.lower()
    could_be_other_code = is_script(entry.name) and not entry.problem and not is_lost_work
    if could_be_other_code and not any(answer.encode() in entry.data for answer in answers):
        return None
    cells = cells_of(entry)
    if sum(len(cell.text) for cell in cells if cell.kind == "code") > settings.code_mb * MB:
        raise Unreadable(f"its code is larger than the size limit of {settings.code_mb:g} MB")
    program = Program(assignment.lesson, cells)
    # A blank value leaves no name behind, but its self-check does.
    if {*program.mentioned, *program.self_checks, *(cell.grade_id for cell in cells)}.isdisjoint(answers):
        return None
    return Submission(entry.name, cells, program, written_answers(assignment, cells), _python(entry))


def _python(entry: Entry) -> tuple[int, ...]:
    if is_script(entry.name):
        return ()
    about = member(member(json.loads(entry.data), "metadata", dict), "language_info", dict)
    found = re.match(r"(\d{1,2})\.(\d{1,3})", member(about, "version", str))
    return tuple(map(int, found.groups())) if found else ()


def _own_modules(work: Submission, scripts: dict[str, bytes], settings: Settings) -> dict[str, str]:
    """The .py files that the work may import, by their path from its folder."""
    files = {name.removeprefix(work.folder): data for name, data in scripts.items() if name != work.file}

    def read(name: str) -> str:
        with suppress(SyntaxError, ValueError):
            return joined(decode_source(files[name]))
        return ""

    modules = named_in("\n".join(cell.text for cell in work.cells if cell.kind == "code"), files, read)
    if sum(map(len, modules.values())) > settings.code_mb * MB:
        raise Unreadable(f"Its own modules are larger than the size limit of {settings.code_mb:g} MB.")
    return modules


def _not_imported(others: list[Version], work: Submission, scripts: dict[str, bytes]) -> list[Version]:
    """Leave out the files that are graded as the work's modules, and copies of them."""
    imported = imported_files(work.cells, work.program.files)
    contents = {data for name, data in scripts.items() if name.removeprefix(work.folder) in imported}
    return [other for other in others if scripts.get(other.file) not in contents]


def _note_other_code(work: Submission, graded: Version, others: list[Version]) -> None:
    for other in others:
        for answer in other.other_code(graded):
            work.other_code.setdefault(answer, []).append(other.file)


def _fill_blanks(work: Submission, others: list[Version], documents: list[Document]) -> None:
    """Tell the marker where else each blank written answer may be. Left blank, it would score 0 unseen."""
    for name, text in work.written.items():
        places = [f"[From {other.file}]\n{other.written[name]}" for other in others if name in other.written]
        places += [found.label for found in documents]
        if unnamed := places[MOST_NAMED:]:
            places[MOST_NAMED:] = [f"[And {len(unnamed)} more ({digest(unnamed)[:8]})]"]
        work.written[name] = text or "\n\n".join(places)


def _rank(found: Submission, expected: str) -> tuple[object, ...]:
    """How likely a file is to be the work; the greatest wins."""
    path = PurePosixPath(found.file)
    started, named, count = preference(found.program, path.name.lower() == expected.lower())
    return started, found.has_work, found.file == expected, named, not is_script(found.file), count, -len(path.parts)


def _repairs(found: Submission, assignment: Assignment) -> list[str]:
    """Notes for the student about cells that were lost, copied or moved."""
    ids = [cell.grade_id for cell in found.cells if cell.grade_id]
    if not ids and is_script(found.file):
        return []
    if not ids:
        return ["The cells had lost their nbgrader marks; the answers were found by name."]
    notes = []
    if missing := [name for name in assignment.metadata if name not in ids]:
        notes.append(f"Some of the lesson's cells are missing ({', '.join(missing)}). That alone costs no marks.")
    for name in assignment.metadata:
        if ids.count(name) > 1 and not any(f"for {name} appears" in note for note in found.program.notes):
            notes.append(f"The cell {name} was copied. That costs no marks.")
    for name in assignment.lesson.answers:
        homes = {step.cell for step in found.program.definitions(name)}
        if homes and name in ids and all(found.cells[home].grade_id != name for home in homes):
            notes.append(f"The answer for {name} was found outside its own cell.")
    return notes


def _nothing_found(path: Path, settings: Settings) -> str:
    names = [file.name.encode(errors="replace").decode() for file in listing(path, settings)]
    names = [name for name in names if name not in SIDECARS]
    where = f" among {', '.join(names[:MOST_NAMED])}" if names else "; it is empty"
    return f"There is no notebook of this assignment{where}."

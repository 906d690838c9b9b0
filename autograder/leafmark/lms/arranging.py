"""An ordinary assignment's imported files, under the names that nbgrader expects. It grades no others."""

import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from ..course.course import Course
from ..course.settings import MB, Settings
from ..submissions.archives import ZIP_ERRORS
from ..submissions.incoming import Incoming, zip_files
from .downloads import usable_files, without_copy_number


@dataclass(frozen=True)
class Contents:
    ids: frozenset[str] = frozenset()  # nbgrader's, of the cells.
    texts: tuple[str, ...] = ()


def expected_notebooks(course: Course, assignment: str) -> dict[str, Contents]:
    """The released notebooks by file name. Empty for a lesson, whose work is found under any name."""
    if assignment in course.assignment_names():
        return {}
    folders = course.folder("source", assignment), course.folder("release", assignment)  # The later one wins.
    paths = [path for folder in folders for path in sorted(folder.glob("*.ipynb"))]
    return {path.name: _contents(path.read_bytes()) for path in paths}


def arrange(
    files: list[Incoming], expected: dict[str, Contents], settings: Settings
) -> tuple[list[Incoming], list[str]]:
    """The files under their new names, and what the instructor should look at."""
    files = [inner for file in files for inner in _unpacked(file, settings)]
    notebooks = [file for file in files if _is_notebook(file)][: settings.files]
    contents = {file: _contents(file.read()) for file in notebooks if file.size <= settings.file_mb * MB}
    meant = {file: _meant(file.name, contents.get(file, Contents()), expected) for file in notebooks}
    chosen, doubts = {}, []
    for name, released in expected.items():
        fitting = [file for file in notebooks if meant[file] == name]
        worked_on = [file for file in fitting if contents.get(file, Contents()).texts not in ((), released.texts)]
        if not fitting:
            doubts.append(f"nothing is recognisable as {name}")
            continue
        best = min(worked_on or fitting, key=lambda file: (PurePosixPath(file.name).name != name, file.name))
        chosen[best] = name
        if len({contents[file] for file in worked_on}) > 1:
            doubts.append(f"of {', '.join(file.name for file in worked_on)}, {best.name} was taken as {name}")
    # What lay beside the notebooks must still lie beside them.
    folders = {file.name.rpartition("/")[0] for file in chosen}
    home = f"{folders.pop()}/" if len(folders) == 1 else ""
    others = [replace(file, name=file.name.removeprefix(home)) for file in files if file not in chosen]
    others = [replace(file, name=f"unused/{file.name}") if file.name in expected else file for file in others]
    return [*(replace(file, name=name) for file, name in chosen.items()), *others], doubts


def _meant(name: str, contents: Contents, expected: dict[str, Contents]) -> str | None:
    """Which of the expected notebooks a file is: by its cells, or where those do not tell, by its name."""

    def evidence(wanted: str) -> tuple[float, bool, bool, int]:
        ours, theirs = PurePosixPath(wanted).stem.casefold(), PurePosixPath(name).stem.casefold()
        ids = expected[wanted].ids
        shared = len(ids & contents.ids) / (len(ids | contents.ids) or 1)
        return shared, theirs == ours, without_copy_number(theirs) == ours, len(ours) if ours in theirs else 0

    fitting = [wanted for wanted in expected if any(evidence(wanted))]
    best = [wanted for wanted in fitting if evidence(wanted) == max(map(evidence, fitting))]
    if not fitting and len(expected) == 1 and not contents.ids:
        best = list(expected)
    return best[0] if len(best) == 1 else None


def _unpacked(file: Incoming, settings: Settings) -> Iterator[Incoming]:
    """The file itself or, for a zip of notebooks within the limits, what it holds."""
    inner: list[Incoming] = []
    if file.name.lower().endswith(".zip") and file.size <= settings.file_mb * MB:
        with suppress(*ZIP_ERRORS):
            inner, _ = usable_files(list(zip_files(zipfile.ZipFile(io.BytesIO(file.read())), settings)))
    fits = len(inner) <= settings.files and sum(member.size for member in inner) <= settings.archive_mb * MB
    yield from inner if fits and any(map(_is_notebook, inner)) else [file]


def _is_notebook(file: Incoming) -> bool:
    return file.name.lower().endswith((".ipynb", ".ipynb.txt", ".ipynb.json"))


def _contents(data: bytes) -> Contents:
    try:
        cells = json.loads(data)["cells"]
        ids = {cell.get("metadata", {}).get("nbgrader", {}).get("grade_id") for cell in cells}
        return Contents(frozenset(ids - {None}), tuple("".join(cell["source"]) for cell in cells))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return Contents()  # Grading says what is wrong with it.

"""What to post on an LMS: the release as a zip, and as one notebook that works alone."""

import base64
import json
from pathlib import Path
from typing import Any

from nbformat import from_dict
from nbgrader.utils import compute_checksum

from ..course.assignment import Assignment, released_files
from ..course.course import Course
from ..course.files import files_in, write, zipped
from ..course.settings import MB
from ..errors import LeafmarkError
from .everything import vet
from .release import write_release

UNPACK = """#@title Run this cell first: it unpacks the self-check and the pictures. You need not read it.
import base64, io, sys, tempfile, zipfile

_packed = "{packed}"
_folder = tempfile.mkdtemp(prefix="selfcheck-")
zipfile.ZipFile(io.BytesIO(base64.b64decode(_packed))).extractall(_folder)
sys.path.insert(0, _folder)
"""
# The cell that unpacks is folded away, so it is easy to skip.
GUARD = """try:
    import selfcheck
except ImportError:
    raise RuntimeError("Run the folded cell above this one first, then run this one again.") from None

"""
# Modules are found through sys.path, but data by its path from the notebook.
COPY_DATA = """
import pathlib

for _path in map(pathlib.Path, {paths!r}):
    _data = (_folder / _path).read_bytes()
    if not _path.exists():
        _path.parent.mkdir(parents=True, exist_ok=True)
        _path.write_bytes(_data)
    elif _path.read_bytes() != _data:
        raise FileExistsError(f"{{_path}} is not this lesson's. Move it away, then run this cell again.")
"""


def write_handout(course: Course, assignment: Assignment, folder: Path) -> list[Path]:
    """Write the zip and the notebook that works alone, from source/ as it is now."""
    vet(course, assignment)
    with course.locked():
        write_release(course, assignment)
    release, name = course.folder("release", assignment.name), assignment.notebook.name
    files = {path.relative_to(release).as_posix(): path.read_bytes() for path in files_in(release)}
    archive, alone = folder / f"{assignment.name}.zip", folder / name
    write(archive, zipped((f"{assignment.name}/{file}", data) for file, data in files.items()))

    notebook = json.loads(files.pop(name))
    source = UNPACK.format(packed=base64.b64encode(zipped(files.items())).decode())
    paths = [path.relative_to(assignment.source).as_posix() for path in released_files(assignment.source)]
    if data := [path for path in paths if path in files and not path.endswith(".py")]:
        source += COPY_DATA.format(paths=data)
    if len(source) > course.settings.code_mb * MB * 0.9:  # It comes back in every submission, as code.
        alone.unlink(missing_ok=True)
        raise LeafmarkError(
            f"Wrote {archive}, but no notebook that works alone: its files would take {len(source) / MB:.1f} MB, "
            f"and a submission's code may have {course.settings.code_mb:g} MB. To get one, raise c.Leafmark.code_mb."
        )
    _run_first(notebook, source)
    write(alone, json.dumps(notebook, indent=1, ensure_ascii=False))
    return [archive, alone]


def _run_first(notebook: dict[str, Any], source: str) -> None:
    """Put `source` in a hidden cell above all code. If the lesson begins with such a cell, it joins that."""
    cells = notebook["cells"]
    index = next(index for index, cell in enumerate(cells) if cell["cell_type"] == "code")
    if not cells[index]["metadata"].get("jupyter", {}).get("source_hidden"):
        named = {"id": "unpack"} if "id" in cells[index] else {}
        cells.insert(index, cells[index] | {"source": "", "metadata": {}} | named)
    cells[index]["source"] = source + "\n" + "".join(cells[index]["source"])
    cells[index]["metadata"] |= {"cellView": "form", "jupyter": {"source_hidden": True}}  # Colab's way, and Jupyter's.
    _guard(cells[index + 1 :])


def _guard(cells: list[dict[str, Any]]) -> None:
    """Make the cell that imports the self-check say so if the hidden cell was skipped."""
    for cell in cells:
        text = "".join(cell["source"])
        if cell["cell_type"] == "code" and "selfcheck" in text and not text.startswith("%%"):
            cell["source"] = GUARD + text
            if "checksum" in cell["metadata"].get("nbgrader", {}):
                cell["metadata"]["nbgrader"]["checksum"] = compute_checksum(from_dict(cell))
            return

"""What to post on an LMS: the release as a zip, and as one notebook that works alone."""

import base64
import json
from pathlib import Path

from ..course.assignment import Assignment
from ..course.course import Course
from ..course.files import files_in, write, zipped
from .everything import vet
from .release import write_release

UNPACK = """#@title Run this cell first: it unpacks the self-check and the pictures. You need not read it.
import base64, io, sys, tempfile, zipfile

_packed = "{packed}"
_folder = tempfile.mkdtemp(prefix="selfcheck-")
zipfile.ZipFile(io.BytesIO(base64.b64decode(_packed))).extractall(_folder)
sys.path.insert(0, _folder)
"""


def write_handout(course: Course, assignment: Assignment, folder: Path) -> list[Path]:
    """From source/ as it is now, so that a handout is never stale."""
    vet(course, assignment)
    with course.locked():
        write_release(course, assignment)
    release, name = course.folder("release", assignment.name), assignment.notebook.name
    files = {path.relative_to(release).as_posix(): path.read_bytes() for path in files_in(release)}
    archive, alone = folder / f"{assignment.name}.zip", folder / name
    write(archive, zipped((f"{assignment.name}/{file}", data) for file, data in files.items()))

    notebook = json.loads(files.pop(name))
    source = UNPACK.format(packed=base64.b64encode(zipped(files.items())).decode())
    hidden = {"cellView": "form", "jupyter": {"source_hidden": True}}  # Colab's way, and Jupyter's.
    # It joins the lesson's first cell, which says what is missing from the environment.
    first = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    first["source"] = source + "\n" + "".join(first["source"])
    first["metadata"] |= hidden
    write(alone, json.dumps(notebook, indent=1, ensure_ascii=False))
    return [archive, alone]

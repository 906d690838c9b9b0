"""`leafmark gradescope`: an autograder zip with the engine, one assignment, and the course's seed and limits."""

import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path

from .. import MARKING, PACKAGE
from ..build.requirements import code_in, packages
from ..course.assignment import Assignment
from ..course.configuration import CONFIG
from ..course.course import CHECKS, SEED, Course
from ..course.files import PRIVATE, files_in, write, zipped

SHIPPED = [*MARKING, "lms"]
# At this machine's versions, so that the marks are the same. Scoring needs no nbgrader.
PINNED = ["numpy", "scikit-learn", "pytest", "ipython", "psutil", "traitlets", "jupyter-core", "nono-py"]
MEMORY_MB = 400  # The container has 768 MB, and the grader's own processes need some.

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"  # A newer one may have no wheels of those versions.

SETUP = f"""#!/usr/bin/env bash
# Ubuntu 22.04's Python is too old, so uv fetches the instructor's, into a folder that every account can read.
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates libseccomp2 python3-venv
python3 -m venv /opt/uv
/opt/uv/bin/pip install --only-binary :all: uv
export UV_PYTHON_INSTALL_DIR=/opt/python
/opt/uv/bin/uv venv --python {PYTHON} /opt/leafmark
/opt/uv/bin/uv pip install --python /opt/leafmark/bin/python --only-binary :all: --compile-bytecode -r requirements.txt
"""
RUN = """#!/usr/bin/env bash
# Gradescope runs this from the folder above source/.
set -euo pipefail
cd "$(dirname "$0")"
[ -d source/leafmark ] || cd ..
mkdir -p results
chmod 700 source submission results
PATH="/opt/leafmark/bin:$PATH" PYTHONPATH="$PWD/source" exec python3 -m leafmark.lms.gradescope_run
"""


def write_autograder(course: Course, assignment: Assignment, seed: str, out: Path) -> None:
    write(out, zipped(_files(course, assignment, seed)), PRIVATE)


def _packages(assignment: Assignment) -> set[str]:
    """What the course's own code needs at grading, where nothing is drawn."""
    cells = [f"import {library}" for library in assignment.lesson_libraries]
    files = [*code_in(assignment.source, ["pictures.py"]), *code_in(assignment.checks, ["mistakes", "right"])]
    return packages(assignment, [*cells, *files])


def _files(course: Course, assignment: Assignment, seed: str) -> Iterator[tuple[str, str | bytes]]:
    yield from [("setup.sh", SETUP), ("run_autograder", RUN), (f"course/{SEED}", seed)]
    # PyPI has no local versions, such as 2.5.0+cpu.
    libraries = [f"{name}=={version(name).partition('+')[0]}" for name in sorted({*PINNED, *_packages(assignment)})]
    yield "requirements.txt", "\n".join([*libraries, "pyseccomp", ""])
    settings = replace(
        course.settings, unconfined=False, run_as="", memory_mb=min(course.settings.memory_mb, MEMORY_MB)
    )
    yield f"course/{CONFIG}", "".join(f"c.Leafmark.{name} = {value!r}\n" for name, value in asdict(settings).items())
    folders = {
        f"course/source/{assignment.name}": assignment.source,
        f"course/{CHECKS}/{assignment.name}": assignment.checks,
    }
    for name, folder in (folders | {f"leafmark/{part}": PACKAGE / part for part in SHIPPED}).items():
        yield from ((f"{name}/{path.relative_to(folder)}", path.read_bytes()) for path in files_in(folder))
    yield from ((f"leafmark/{name}", (PACKAGE / name).read_bytes()) for name in ("__init__.py", "errors.py", "text.py"))

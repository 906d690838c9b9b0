"""Which packages must be installed for some code to run."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

from ..course.assignment import Assignment
from ..course.files import files_in
from ..selfcheck.program.statements import statements

REQUIREMENTS = "requirements.txt"
HEADING = "# Python 3.11 or later. Install with: python -m pip install -r requirements.txt"
FOR_THE_SELF_CHECK = {"jupyterlab": ">=4", "matplotlib": ">=3.8", "numpy": ">=2", "pytest": ">=8.4,<10"}
_installed = cache(packages_distributions)


def student_requirements(assignment: Assignment) -> str:
    code = [cell.text for cell in assignment.released_cells if cell.kind == "code"]
    needed = packages(assignment, [*code, *code_in(assignment.source)])
    lines = [name + FOR_THE_SELF_CHECK.get(name, "") for name in sorted({*FOR_THE_SELF_CHECK, *needed})]
    return "\n".join([HEADING, *lines, ""])


def packages(assignment: Assignment, code: Iterable[str]) -> set[str]:
    """The installed packages that hold the allowed libraries, and whatever `code` imports."""
    imported = {name for text in code for statement in statements(text) for name in statement.imports}
    own = {path.stem for folder in (assignment.source, assignment.checks) for path in folder.glob("*.py")}
    roots = {name.partition(".")[0] for name in [*imported, *assignment.lesson.allowed]} - own
    return {package.lower() for root in roots for package in _installed().get(root, [])} - {"leafmark"}


def code_in(folder: Path, without: Iterable[str] = ()) -> list[str]:
    """The text of each .py file, `without` those in the files and folders so named."""
    paths = [path for path in files_in(folder) if path.relative_to(folder).parts[0] not in without]
    return [path.read_text("utf-8-sig", errors="replace") for path in paths if path.suffix == ".py"]

"""The self-check in source/<name>/, where no build has put a copy. It goes by the source as it was last saved.

It reads only the folder that the kernel runs in, with that account's rights, so a student gets nothing through it.
"""

import sys
from dataclasses import asdict
from functools import partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from .. import PACKAGE
from ..errors import LeafmarkError
from ..selfcheck.program.lesson import PUBLIC_CHECKS
from ..selfcheck.stop import Stop
from .configuration import CONFIG
from .course import open_course

SAVE_FIRST = "The self-check takes the cells' ids and points from the saved notebook, so save after changing them."
MISSING = (
    "The folder `selfcheck` is missing. Unzip the whole handout, and open this notebook from inside it. "
    "If you are writing the assignment, open the notebook from source/<name>/ in your course."
)


def load_self_check() -> None:
    """Import the self-check as `selfcheck`: a package apart from the engine's, just as a released copy is."""
    source = Path.cwd()
    root = _course_above(source)
    spec = spec_from_file_location("selfcheck", PACKAGE / "selfcheck" / "__init__.py")
    assert spec and spec.loader
    sys.modules["selfcheck"] = package = module_from_spec(spec)
    spec.loader.exec_module(package)
    sys.dont_write_bytecode = True  # Or an edit within the same second could run stale checks.
    home = import_module("selfcheck.program.lesson").home
    home.folder, home.read, home.advice = source, partial(_lesson_now, root, source), SAVE_FIRST


def _course_above(source: Path) -> Path:
    """The root of the course in which `source` is an assignment's source folder."""
    for root in source.parents:
        # A configuration is code, so one that a stranger left in a shared folder is not read.
        is_ours = (root / CONFIG).is_file() and (root / CONFIG).stat().st_uid == source.parent.stat().st_uid
        if is_ours and open_course(root).folder("source", source.name).resolve() == source:
            return root
    raise ModuleNotFoundError(MISSING, name="selfcheck")


def _lesson_now(root: Path, source: Path) -> dict[str, Any]:
    """The lesson as it was last saved, in the form that a release keeps it in."""
    sys.modules.pop(Path(PUBLIC_CHECKS).stem, None)  # Or pytest would use the checks as they first were.
    try:
        return asdict(open_course(root).read_source(source.name).lesson)
    except LeafmarkError as error:
        raise Stop(f"{error}\n{SAVE_FIRST}") from None

"""An nbgrader course folder. nbgrader itself is slow to import, so only its configuration is read here."""

import glob
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from traitlets.config.loader import Config

from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell, read_cells
from .assignment import Assignment
from .configuration import CONFIG, with_files
from .files import PRIVATE, write
from .paths import glob_literally, own_gradebook
from .settings import read_settings
from .source import read_assignment

CHECKS = Path("autograder", "checks")
SEED = ".leafmark-seed"
# Stands in until the course has a seed of its own, for the commands that store nothing.
TRIAL_SEED = "trial"
ANY = "\0"  # Holds the place of a student or an assignment in a path, since no real name can contain it.
NbgraderStep = Literal["source", "release", "solution", "submitted", "autograded", "feedback"]


class Course:
    def __init__(self, root: Path, config: Config) -> None:
        self.config = config
        self.root = Path(self._option("root", root)).resolve()
        self.settings = read_settings(config.Leafmark)
        self.id: str = self._option("course_id", "")
        self.solutions = self.root / "solutions"
        self.is_shared = bool(self._option("groupshared", False))
        glob_literally(str(self.root))

    @cached_property
    def db_url(self) -> str:
        return self._option("db_url", "") or own_gradebook(self.root, self.id, self.is_shared)

    def unconfine(self) -> None:
        self.settings = replace(self.settings, unconfined=True)

    def folder(self, step: NbgraderStep, assignment: str, student: str = ".") -> Path:
        """Where nbgrader keeps a step's files."""
        structure = self._option("directory_structure", "{nbgrader_step}/{student_id}/{assignment_id}")
        name = self._option(f"{step}_directory", step)
        return self.root / str(structure.format(nbgrader_step=name, student_id=student, assignment_id=assignment))

    def folders(self, step: NbgraderStep) -> list[Path]:
        """A step's folders, for every assignment and student."""
        student = "." if step in ("source", "release", "solution") else ANY
        pattern = glob.escape(str(self.folder(step, ANY, student))).replace(ANY, "*")
        return [Path(found) for found in sorted(glob.glob(pattern))]

    def top_folder(self, step: NbgraderStep) -> Path:
        """The deepest folder that holds all of `folders`. In some structures that is the course itself."""
        return Path(os.path.commonpath([self.folder(step, "a", "a"), self.folder(step, "b", "b")]))

    def students(self, step: NbgraderStep, assignment: str) -> list[str]:
        """Those who have a folder for this step."""
        before, after = str(self.folder(step, assignment, ANY)).split(ANY)
        found = glob.glob(glob.escape(before) + "*" + glob.escape(after))
        return sorted(path[len(before) : len(path) - len(after)] for path in found)

    def assignment_names(self) -> list[str]:
        """Leafmark's assignments. Any others in source/ are left to nbgrader."""
        folders = sorted((self.root / CHECKS).glob("*/"))
        return [folder.name for folder in folders if self.folder("source", folder.name).is_dir()]

    def assignment(self, name: str) -> Assignment:
        name = name.rstrip("/")
        if name not in (names := self.assignment_names()):
            raise LeafmarkError(
                f"There is no assignment {name!r}; this course has {', '.join(names) or 'none'}. "
                f"An assignment needs both source/{name}/ and {CHECKS}/{name}/."
            )
        return replace(self.read_source(name), header_and_footer=self._header_and_footer())

    def read_source(self, name: str) -> Assignment:
        """An assignment as its source folder has it, even before it has a folder of hidden checks."""
        source, checks = self.folder("source", name), self.root / CHECKS / name
        return read_assignment(name, source, checks, self.solutions, self.settings.limits)

    def assignments(self) -> tuple[list[Assignment], dict[str, LeafmarkError]]:
        """Those that can be used, and the drafts that cannot, each with why."""
        usable, drafts = [], {}
        for name in self.assignment_names():
            try:
                usable.append(self.assignment(name))
            except LeafmarkError as error:
                drafts[name] = error
        return usable, drafts

    def seed(self) -> str | None:
        path = self.root / SEED
        return (path.read_text().strip() or None) if path.exists() else None

    def make_seed(self) -> str:
        seed = secrets.token_hex(32)
        write(self.root / SEED, seed + "\n", PRIVATE)
        return seed

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep any other grading out of the course meanwhile. A crash leaves no lock behind."""
        from filelock import FileLock, Timeout

        file = FileLock(self.root / ".leafmark-lock", mode=0o660 if self.is_shared else PRIVATE)
        try:
            lock = file.acquire(blocking=False)
        except Timeout:
            raise LeafmarkError(
                "Grading is already running in this course. Wait for it to end, then try again."
            ) from None
        with lock, ExitStack() as stack:
            if self.is_shared:  # Assistants must be able to write in the folders made now.
                old_umask = os.umask(0o002)
                stack.callback(os.umask, old_umask)
            yield

    def private_folder(self, name: str) -> Path:
        """A folder of Leafmark's own, closed to other accounts."""
        (self.root / name).mkdir(mode=0o770 if self.is_shared else 0o700, exist_ok=True)
        return self.root / name

    def close_folder(self, folder: Path) -> None:
        """Make it if need be, and close it to other accounts even if it was open."""
        folder.mkdir(parents=True, exist_ok=True)
        if folder.stat().st_uid == os.geteuid():
            folder.chmod(0o2770 if self.is_shared else 0o700)

    def open_way_to(self, exchange: Path) -> None:
        """Let other accounts pass through the course, once all that lies beside the exchange is closed to them."""
        if self.root not in exchange.parents:
            return
        others = stat.S_IRWXO if self.is_shared else stat.S_IRWXO | stat.S_IRWXG
        for path in self.root.iterdir():
            if path.is_symlink() or path.stat().st_uid != os.geteuid():
                continue
            if not exchange.is_relative_to(path) and not (path / "pyvenv.cfg").exists():  # Students may run from it.
                path.chmod(path.stat().st_mode & ~others)
        if self.root.stat().st_uid == os.geteuid():
            self.root.chmod(self.root.stat().st_mode | stat.S_IXGRP | stat.S_IXOTH)

    def _header_and_footer(self) -> list[Cell]:
        cells = []
        for path in filter(None, map(self.config.IncludeHeaderFooter.get, ("header", "footer"))):
            with suppress(OSError, ValueError):  # nbgrader reports it when it makes a release.
                cells += read_cells((self.root / path).read_bytes())
        return cells

    def _option(self, name: str, default: Any) -> Any:
        return self.config.CourseDirectory.get(name) or default


def open_course(folder: Path) -> Course:
    folder = folder.resolve()
    if not (folder / CONFIG).is_file():
        raise LeafmarkError(
            f"This folder is not a course: it has no {CONFIG}. Go to your course, or make one with `leafmark init DIR`."
        )
    return Course(folder, with_files(Config(), folder))


def course_of(caller: Any) -> Course:
    """The course that one of nbgrader's apps, converters or exchange steps works on."""
    directory = caller.coursedir
    config = with_files(deepcopy(caller.config), Path(directory.root))  # A running formgrader's copy may be stale.
    config.CourseDirectory.update({name: getattr(directory, name) for name in directory.trait_names(config=True)})
    return Course(Path(directory.root), config)

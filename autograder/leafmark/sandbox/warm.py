"""The warm process. It loads the libraries once and forks a child when asked.

Its forks inherit all that it has, so it starts with an empty environment and never sees a check, an answer or the seed.
"""

import gc
import importlib
import os
import pkgutil
import shutil
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle
from pathlib import Path

import psutil

from ..course.settings import Settings
from ..errors import LeafmarkError
from ..selfcheck.remote.libraries import Guard, is_standard, load_libraries
from .child import serve
from .confine import Confinement
from .hiding import hide_libraries
from .process import CannotConfine, Contents

# Loading these in every fork would cost more than the checks do.
PRELOADED = """
    numpy.ma numpy.random numpy.linalg numpy.typing numpy.testing bisect collections copy dataclasses
    concurrent.futures.thread decimal fractions functools heapq itertools math operator pprint random statistics
"""
USUAL_THRESHOLD = 700  # Python's own, so that garbage counts against an answer's memory no longer than at home.
FROM_OUTSIDE = {signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT}


def main() -> None:
    grader = Connection(int(sys.argv[1]))
    settings, contents = grader.recv()
    released = _copied(contents.files, settings)
    kind: type[LeafmarkError] = LeafmarkError
    try:
        packages = _load(contents)
        kind = CannotConfine
        confinement = Confinement(settings, packages, released)
    except Exception as error:
        grader.send(kind(f"The process for student code cannot start: {type(error).__name__}: {error}"))
        return
    guard = Guard(list(contents.allowed), settings.idle_seconds)
    hide_libraries(guard)
    gc.freeze()  # Or each fork's collector would copy every page.
    gc.set_threshold(USUAL_THRESHOLD)
    children: dict[int, Path] = {}
    try:
        grader.send("")
        while True:
            request, pid = grader.recv()
            if request == "fork":
                pid, scratch = _fork(grader, confinement, guard)
                children[pid] = scratch
                grader.send((pid, scratch))
            elif request == "was_killed":
                grader.send(pid not in children or _was_killed(pid, children.pop(pid)))
            elif pid in children:
                _end(pid, children.pop(pid))
    except (EOFError, OSError):  # The grader has finished, or was killed.
        for pid, scratch in children.items():
            _end(pid, scratch)
        if released:
            shutil.rmtree(released, ignore_errors=True)
        os._exit(0)


def _copied(files: Mapping[str, Path], settings: Settings) -> Path | None:
    """Copy the released files to a folder of their own, since the source folder holds the answers too."""
    if not files:
        return None
    folder = Path(tempfile.mkdtemp(prefix="leafmark-files-")).resolve()
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    for path in [folder, *folder.rglob("*")] if settings.run_as else ():
        path.chmod(0o755)
    return folder


def _fork(grader: Connection, confinement: Confinement, guard: Guard) -> tuple[int, Path]:
    connection, scratch = recv_handle(grader), Path(tempfile.mkdtemp(prefix="leafmark-")).resolve()
    if (pid := os.fork()) == 0:
        try:
            grader.close()
            serve(connection, scratch, confinement, guard)
        except Exception:
            traceback.print_exc(limit=0)  # Seen only if confinement failed: after it, stderr leads nowhere.
        finally:
            os._exit(1)
    os.close(connection)
    return pid, scratch


def _was_killed(pid: int, scratch: Path) -> bool:
    """End a fork that closed its connection. A signal of our own tells our ending it from the machine's."""
    os.kill(pid, signal.SIGUSR1)
    for _ in range(100):
        if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return -os.waitstatus_to_exitcode(_end(pid, scratch)) in FROM_OUTSIDE
        time.sleep(0.01)
    _end(pid, scratch)
    return False


def _end(pid: int, scratch: Path) -> int:
    """Kill a fork and remove its folder. Gives its wait status."""
    for kill in (os.killpg, os.kill):
        with suppress(OSError):
            kill(pid, signal.SIGKILL)
    _, status = os.waitpid(pid, 0)
    shutil.rmtree(scratch, ignore_errors=True)
    return status


def _load(contents: Contents) -> list[Path]:
    """Import what the code in a fork needs, and say where its files are."""
    for name in PRELOADED.split():
        importlib.import_module(name)
    before = set(sys.modules)
    for name in contents.allowed:
        pkgutil.resolve_name(name)
    load_libraries(contents.for_the_lesson)
    warnings.simplefilter("ignore")
    roots = {"numpy"} | {name.partition(".")[0] for name in set(sys.modules) - before if not is_standard(name)}
    files = [Path(file) for root in roots if (file := getattr(sys.modules.get(root), "__file__", None))]
    return [file.parent if file.name == "__init__.py" else file for file in files]

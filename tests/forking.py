"""Running `leafmark` and `nbgrader` commands in forks of a server that has their libraries loaded.

A fork is a process of its own, as the executable would be, and starts more than a second sooner. But it
always has nbgrader loaded, so a few tests ask for the fixture `as_installed` and run the executables.
"""

import multiprocessing
import os
import runpy
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

from .cores import usable_cores, use_cores

PROGRAMS = {"leafmark", "nbgrader"}
LOADED = [
    "nbgrader.apps.nbgraderapp",
    "leafmark.adapter.hooks",
    "leafmark.cli",
    "leafmark.gradebook.storing",
    "leafmark.grading",
    "leafmark.scoring.loose",
]

_server = multiprocessing.get_context("forkserver")
_server.set_forkserver_preload([__name__, *LOADED])


def in_a_fork(command, folder, environment):
    """Run the command to its end, and give what `subprocess.run` would."""
    with tempfile.TemporaryDirectory() as scratch:
        stdout, stderr = Path(scratch, "stdout"), Path(scratch, "stderr")
        fork = _server.Process(target=_become, args=(command, folder, environment, usable_cores(), stdout, stderr))
        fork.start()
        fork.join()
        return CompletedProcess(command, fork.exitcode, stdout.read_text(), stderr.read_text())


def _become(command, folder, environment, cores, stdout, stderr):
    for stream, path in [(sys.stdout, stdout), (sys.stderr, stderr)]:
        with path.open("w") as file:
            os.dup2(file.fileno(), stream.fileno())
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    use_cores(cores)
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")

"""Starting Python processes, and the trusted end of the warm one."""

import os
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import send_handle
from pathlib import Path

from .. import PACKAGE, SELDOM
from ..course.settings import Settings
from ..errors import LeafmarkError

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MALLOC_ARENA_MAX"), "1"
)
# What Python and NumPy need in order to start on this machine.
INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "TMPDIR")


def start_python(module: str, environment: dict[str, str]) -> tuple["subprocess.Popen[bytes]", Connection]:
    """Run `module.main()` in a new interpreter and a session of its own, out of reach of Ctrl-C."""
    ours, theirs = Pipe()
    code = (
        f"import gc, sys; gc.set_threshold({SELDOM}); sys.path.append(sys.argv[2]); from {module} import main; main()"
    )
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", code, str(theirs.fileno()), str(PACKAGE.parent)],
        env=environment | ONE_THREAD | {"PYTHONHASHSEED": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        pass_fds=[theirs.fileno()],
        start_new_session=True,
    )
    theirs.close()
    return process, ours


class CannotConfine(LeafmarkError):
    pass


@dataclass(frozen=True)
class Contents:
    """What the forks of a warm process have."""

    allowed: Sequence[str] = ()
    for_the_lesson: Sequence[str] = ()  # Libraries for the course's own statements, which answers may not use.
    files: Mapping[str, Path] = field(default_factory=dict)  # Released data, by its path beside the notebook.


class Warm:
    """The worker's end of a warm process. If the machine ends that, the next fork comes from a new one."""

    ready: bool

    def __init__(self, settings: Settings, contents: Contents | None = None) -> None:
        self.settings, self.contents = settings, contents or Contents()
        self._start()

    def fork(self) -> tuple[socket.socket, int, Path]:
        if self.process.poll() is not None and self.ready:
            self.close()
            self._start()
        if not self.ready:
            self.ready = True
            if problem := self.connection.recv():
                raise problem
        ours, theirs = socket.socketpair()
        with theirs:
            self.connection.send(("fork", 0))
            send_handle(self.connection, theirs.fileno(), self.process.pid)
            pid, scratch = self.connection.recv()
            return ours, pid, scratch

    def end(self, pid: int) -> None:
        with suppress(OSError):  # Its forks ended with it.
            self.connection.send(("end", pid))

    def was_killed(self, pid: int) -> bool:
        """Whether a fork that has stopped answering was ended from outside. Confined code can send no signal."""
        try:
            self.connection.send(("was_killed", pid))
            return bool(self.connection.recv())
        except (OSError, EOFError):
            self.process.wait()
            return True

    def close(self) -> None:
        self.connection.close()
        self.process.communicate()

    def _start(self) -> None:
        environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.process, self.connection = start_python("leafmark.sandbox.warm", environment)
        self.connection.send((self.settings, self.contents))
        self.ready = False

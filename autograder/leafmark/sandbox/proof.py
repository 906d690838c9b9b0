"""Proving the confinement: a fork tries to reach a file and a listener that were made for the purpose."""

import socket
import tempfile
from pathlib import Path

from ..errors import LeafmarkError
from ..selfcheck.program.cells import Cell
from ..selfcheck.program.lesson import Lesson
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import slice_of
from ..selfcheck.remote.failure import Failure
from ..selfcheck.remote.runner import Runner
from .fork import Fork
from .process import CannotConfine, Warm

BREAK_OUT = """
import os, socket

def break_out(file, tcp, udp):
    tries = {
        "read a file": lambda: open(file).read(),
        "write a file": lambda: open(file + ".new", "w"),
        "change a file's mode": lambda: os.chmod(file, 0o600),
        "connect over TCP": lambda: socket.socket().connect(tcp),
        "send over UDP": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", udp),
        "signal the grader": lambda: os.kill(os.getppid(), 0),
        "start a process": lambda: os.fork() or os._exit(0),
    }
    worked = []
    for name, action in tries.items():
        try:
            action()
            worked.append(name)
        except OSError:
            pass
    return worked
"""


class NotConfined(LeafmarkError):
    pass


def prove_confinement(warm: Warm) -> None:
    lesson = Lesson("proof", {"break_out": "function"})
    runner = Runner(slice_of(Program(lesson, [Cell("code", BREAK_OUT)])), Fork(warm))
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
    ):
        datagrams.bind(("127.0.0.1", 0))
        (file := Path(folder, "secret")).write_text("secret")
        try:
            worked = runner.handle("break_out")(str(file), listener.getsockname(), datagrams.getsockname())
            cause = worked and f"confined code could still {', '.join(worked)}"
        except (Failure, CannotConfine) as error:
            cause = f"the confined code did not run ({error})"
        finally:
            runner.close()
    if cause:
        raise not_confined(cause)


def not_confined(cause: str) -> NotConfined:
    return NotConfined(
        f"Student code cannot be confined on this machine: {cause}. Confinement needs Linux 5.13 or later with "
        "Landlock and libseccomp, or macOS. To go on with only the protection that this machine has, pass --unconfined "
        "to leafmark or set c.Leafmark.unconfined = True in nbgrader_config.py. A submission may then be able to read "
        "the answers and change your files."
    )

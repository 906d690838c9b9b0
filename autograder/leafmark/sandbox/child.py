"""The life of one fork: confine itself, then answer requests until the connection closes."""

import os
import random
import signal
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ..course.settings import MB, Settings
from ..selfcheck.remote.host import Bounds, Host, TimeUp
from ..selfcheck.remote.libraries import Guard
from .confine import Confinement

HEADER = struct.Struct("!QIf")  # The request's serial number, the size of what follows, and the patience.


def bounds_of(settings: Settings) -> Bounds:
    return Bounds(settings.call_seconds, int(settings.output_mb * MB), settings.result_items, settings.result_depth)


@contextmanager
def cpu_alarm(seconds: float) -> Iterator[None]:
    """Raise TimeUp after that much CPU time."""
    signal.signal(signal.SIGPROF, _time_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def serve(connection: int, scratch: Path, confinement: Confinement, guard: Guard) -> None:
    os.setsid()
    os.chdir(scratch)
    os.environ.update(HOME=str(scratch), TMPDIR=str(scratch))
    _fix_chance()
    confinement.apply(scratch)
    quiet = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(quiet, stream)
    host = Host(guard, bounds_of(confinement.settings), cpu_alarm)
    with open(connection, "rb", closefd=False) as requests, open(connection, "wb", closefd=False) as replies:
        while header := requests.read(HEADER.size):
            serial, size, patience = HEADER.unpack(header)
            reply = host.respond(requests.read(size), patience)
            replies.write(HEADER.pack(serial, len(reply), 0) + reply)
            replies.flush()


def _time_up(*_: Any) -> None:
    raise TimeUp


def _fix_chance() -> None:
    """Even code that forgets to seed gets the same mark every time."""
    random.seed(0)
    np.random.seed(0)
    np.random.bit_generator.randbits = random.Random(1).getrandbits  # type: ignore[attr-defined]

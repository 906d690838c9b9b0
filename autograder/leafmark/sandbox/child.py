"""The life of one fork: confine itself, then answer requests until the connection closes."""

import os
import random
import signal
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..selfcheck.remote.host import Host, TimeUp
from ..selfcheck.remote.libraries import Guard
from .confine import Confinement

HEADER = struct.Struct("!QIfc")  # The serial number of the grader's request, the size, the patience, and the kind.
# The kinds. A REQUEST may hold several requests, one on each line, and each reply but the last is then an INTERIM one.
REQUEST, REPLY, INTERIM = b"?", b"=", b"+"


@contextmanager
def cpu_alarm(seconds: float) -> Iterator[None]:
    """Raise TimeUp after that much CPU time."""
    _listen_for_the_alarm()
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def serve(connection: int, scratch: Path, confinement: Confinement, guard: Guard) -> None:
    os.setsid()
    os.chdir(scratch)
    os.environ.update(HOME=str(scratch), TMPDIR=str(scratch))
    for entry in confinement.released.iterdir() if confinement.released else ():
        (scratch / entry.name).symlink_to(entry)
    _fix_chance()
    confinement.apply(scratch)
    quiet = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(quiet, stream)
    host = Host(guard, confinement.settings.limits, cpu_alarm)
    with open(connection, "rb", closefd=False) as incoming, open(connection, "wb", closefd=False) as outgoing:
        serials = [0]  # Of the requests that are being answered.

        def send(kind: bytes, message: bytes) -> None:
            outgoing.write(HEADER.pack(serials[-1], len(message), 0, kind) + message)
            outgoing.flush()

        def answer_each(requests: list[bytes], patience: float) -> None:
            """Stop at an error or a handle. After either, the check may ask for something else."""
            for number, request in enumerate(requests, 1):
                reply = host.respond(request, patience)
                if number == len(requests) or not host.went_plainly:
                    return send(REPLY, reply)
                send(INTERIM, reply)

        def until_a_reply() -> bytes:
            """Answer requests meanwhile."""
            while header := incoming.read(HEADER.size):
                serial, size, patience, kind = HEADER.unpack(header)
                message = incoming.read(size)
                if kind == REPLY:
                    return message
                serials.append(serial)
                answer_each(message.split(b"\n"), patience)
                serials.pop()
            os._exit(0)

        def call_back(message: bytes) -> bytes:
            send(REQUEST, message)
            return until_a_reply()

        host.call_back = call_back
        while True:
            until_a_reply()  # One comes only for a request that was given up.


@cache
def _listen_for_the_alarm() -> None:
    def time_up(*_: Any) -> None:
        raise TimeUp

    signal.signal(signal.SIGPROF, time_up)


def _fix_chance() -> None:
    """Seed every source of random numbers, so that even code without a seed gets the same mark every time."""
    random.seed(0)
    np.random.seed(0)
    np.random.bit_generator.randbits = random.Random(1).getrandbits  # type: ignore[attr-defined]

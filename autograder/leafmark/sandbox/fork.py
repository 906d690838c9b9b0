"""The trusted end of a fork: it carries requests and replies, and watches what the fork uses."""

import select
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from ..course.settings import MB
from ..selfcheck.remote.failure import Disturbed
from ..selfcheck.remote.runner import Lost
from .child import HEADER, bounds_of
from .process import Warm

POLL_SECONDS = 0.05
GRACE_SECONDS = 0.3  # The fork's own alarm goes first, since it can name the line.
MOST_FILES = 1000


@dataclass
class Spent:
    """The seconds that one function's checks, or one call, have used."""

    cpu: float = 0
    asleep: float = 0
    wall: float = 0


class Fork:
    """A Channel to a confined fork. After any trouble the fork is killed, and the next request gets a new one."""

    def __init__(self, warm: Warm) -> None:
        self.warm, self.settings, self.bounds = warm, warm.settings, bounds_of(warm.settings)
        self.socket: socket.socket | None = None
        self.serial = 0
        self.new_turn()

    def new_turn(self) -> None:
        self.turn = Spent()
        self.cpu: float | None = None  # When last looked at.

    @contextmanager
    def aside(self) -> Iterator[None]:
        turn = self.turn
        self.new_turn()
        try:
            yield
        finally:
            self.turn, self.cpu = turn, None

    def close(self) -> None:
        if self.socket:
            self.socket.close()
            self.warm.end(self.pid)
        self.socket = self.cpu = None

    def ask(self, message: bytes, patience: float) -> bytes:
        try:
            if self.socket is None:
                self.socket, self.pid, self.scratch = self.warm.fork()
                self.socket.settimeout(self.settings.wall_seconds)
                self.process, self.looked = psutil.Process(self.pid), time.monotonic()
            self.serial += 1
            self.call, self.patience = Spent(), patience
            self.looked_at_call = False
            self.socket.sendall(HEADER.pack(self.serial, len(message), patience) + message)
            return self._receive(self.socket)
        except (OSError, EOFError, psutil.Error):
            if self.socket is None or self.warm.was_killed(self.pid):
                raise Disturbed from None
            raise Lost("died") from None

    def _receive(self, connection: socket.socket) -> bytes:
        received, total = bytearray(), None
        while total is None or len(received) < total:
            if select.select([connection], [], [], POLL_SECONDS)[0]:
                if not (more := connection.recv(1 << 16)):
                    raise EOFError
                received += more
            if total is None and len(received) >= HEADER.size:
                serial, size, _ = HEADER.unpack_from(received)
                if serial != self.serial:
                    raise Lost("garbled")
                if size > 40 * self.bounds.items + 10_000:
                    raise Lost("size")
                total = HEADER.size + size
            if time.monotonic() - self.looked >= POLL_SECONDS:
                self._count()
                self._enforce()
        if len(received) > total:
            raise Lost("garbled")
        return bytes(received[HEADER.size :])

    def _count(self) -> None:
        """Limits count CPU time, or time asleep: waiting for a busy machine is neither."""
        now = time.monotonic()
        with self.process.oneshot():
            cpu = sum(self.process.cpu_times()[:2])
            is_asleep = self.process.status() == psutil.STATUS_SLEEPING
        if self.cpu is not None:
            used = cpu - self.cpu
            # Only part of the time since the last look was this call's, unless that look was in this call too.
            for account in [self.turn, self.call] if self.looked_at_call else [self.turn]:
                account.cpu += used
                account.wall += now - self.looked
                account.asleep += POLL_SECONDS if is_asleep and used < POLL_SECONDS / 2 else 0
        self.cpu, self.looked, self.looked_at_call = cpu, now, True

    def _enforce(self) -> None:
        settings, is_overdue = self.settings, self.turn.wall > self.settings.wall_seconds
        has_slept_long = self.turn.asleep > self.turn.wall / 4
        exceeded = {
            "time": self.call.cpu > settings.call_seconds * self.patience + GRACE_SECONDS,
            "asleep": self.call.asleep > settings.idle_seconds * self.patience,
            "total": self.turn.cpu > settings.function_seconds or (is_overdue and has_slept_long),
            # Linux enforces this one itself.
            "memory": sys.platform != "linux" and self.process.memory_info().rss > settings.memory_mb * MB,
            "disk": self._disk_is_full(),
        }
        for kind in filter(exceeded.get, exceeded):
            raise Lost(kind)
        if is_overdue:  # It neither computed nor slept, so the machine kept it waiting.
            raise Disturbed

    def _disk_is_full(self) -> bool:
        size = 0
        with suppress(FileNotFoundError):
            for count, path in enumerate(self.scratch.rglob("*")):
                size += path.lstat().st_size
                if count > MOST_FILES or size >= self.settings.disk_mb * MB:
                    return True
        return False

"""The trusted end of a fork: it carries requests and replies, and watches what the fork uses."""

import select
import socket
import sys
import time
from contextlib import suppress

import psutil

from ..course.settings import MB
from ..student.runner import Lost
from .child import HEADER, bounds_of
from .process import Warm

POLL_SECONDS = 0.05
GRACE_SECONDS = 0.3  # The fork's own alarm goes first, since it can name the line.
MOST_FILES = 1000


class Fork:
    """A Channel to a confined fork. After any trouble the fork is killed, and the next request gets a new one."""

    def __init__(self, warm: Warm) -> None:
        self.warm, self.settings, self.bounds = warm, warm.settings, bounds_of(warm.settings)
        self.socket: socket.socket | None = None
        self.serial = 0
        self.new_turn()

    def new_turn(self) -> None:
        self.turn_began: float | None = None
        self.turn_cpu = 0.0
        self.cpu: float | None = None  # When last looked at.

    def close(self) -> None:
        if self.socket:
            self.socket.close()
            self.warm.end(self.pid)
        self.socket = self.cpu = None

    def ask(self, message: bytes) -> bytes:
        if self.socket is None:
            self.socket, self.pid, self.scratch = self.warm.fork()
            self.socket.settimeout(self.settings.wall_seconds)
            self.process, self.looked = psutil.Process(self.pid), time.monotonic()
        self.turn_began = self.turn_began or time.monotonic()
        self.serial += 1
        self.call_cpu: float | None = None
        self.idle = 0.0
        try:
            self.socket.sendall(HEADER.pack(self.serial, len(message)) + message)
            return self._receive(self.socket)
        except (OSError, psutil.Error):
            raise Lost("died") from None

    def _receive(self, connection: socket.socket) -> bytes:
        received, total = bytearray(), None
        while total is None or len(received) < total:
            if select.select([connection], [], [], POLL_SECONDS)[0]:
                if not (more := connection.recv(1 << 16)):
                    raise Lost("died")
                received += more
            if total is None and len(received) >= HEADER.size:
                serial, size = HEADER.unpack_from(received)
                if serial != self.serial:
                    raise Lost("garbled")
                if size > 40 * self.bounds.items + 10_000:
                    raise Lost("size")
                total = HEADER.size + size
            if time.monotonic() - self.looked >= POLL_SECONDS:
                self._look()
        if len(received) > total:
            raise Lost("garbled")
        return bytes(received[HEADER.size :])

    def _look(self) -> None:
        """Limits count CPU time, or time asleep: waiting for a busy machine is neither."""
        settings, now = self.settings, time.monotonic()
        with self.process.oneshot():
            cpu = sum(self.process.cpu_times()[:2])
            asleep = self.process.status() in (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)
        used = 0.0 if self.cpu is None else cpu - self.cpu
        self.turn_cpu += used
        if self.call_cpu is None:
            self.call_cpu = cpu
        elif asleep and used < POLL_SECONDS / 2:
            self.idle += POLL_SECONDS
        self.cpu, self.looked = cpu, now
        exceeded = {
            "time": cpu - self.call_cpu > settings.call_seconds + GRACE_SECONDS,
            "asleep": self.idle > settings.idle_seconds,
            "total": self.turn_cpu > settings.function_seconds
            or now - (self.turn_began or now) > settings.wall_seconds,
            # Linux enforces this one itself.
            "memory": sys.platform != "linux" and self.process.memory_info().rss > settings.memory_mb * MB,
            "disk": self._disk_is_full(),
        }
        for kind in filter(exceeded.get, exceeded):
            raise Lost(kind)

    def _disk_is_full(self) -> bool:
        size = 0
        with suppress(FileNotFoundError):
            for count, path in enumerate(self.scratch.rglob("*")):
                size += path.lstat().st_size
                if count > MOST_FILES or size >= self.settings.disk_mb * MB:
                    return True
        return False

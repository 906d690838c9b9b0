"""The trusted end of a fork: it carries requests and replies, and watches what the fork uses."""

import select
import socket
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from ..course.settings import MB
from ..selfcheck.remote.failure import Disturbed
from ..selfcheck.remote.runner import Lost, Serve
from .child import HEADER, INTERIM, REPLY, REQUEST
from .process import Warm

POLL_SECONDS = 0.05
GRACE_SECONDS = 0.3  # The fork's own alarm goes first, since it can name the line.
MOST_FILES = 1000
STATUS_SHOWS_SLEEP = sys.platform == "linux"  # On macOS every live process is "running".
STILL_SECONDS = 0.5  # Even a busy machine gives a process that wants the CPU some of it in this time.


@dataclass
class Spent:
    """The seconds that one function's checks, or one call, have used."""

    cpu: float = 0
    asleep: float = 0
    wall: float = 0


class Fork:
    """A Channel to a confined fork. After any trouble the fork is killed, and the next request gets a new one."""

    def __init__(self, warm: Warm) -> None:
        self.warm, self.settings = warm, warm.settings
        self.largest = 1.5 * self.settings.result_mb * MB + 100 * self.settings.result_items  # A message, in bytes.
        self.socket: socket.socket | None = None
        self.serial = self.depth = 0
        self.foreseen: list[bytes] = []
        self.under_way: deque[bytes] = deque()  # The requests that were sent together, and still await their replies.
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
        self.under_way.clear()

    def sent_in_place_of(self, message: bytes) -> bytes | None:
        if self.depth or not self.under_way or self.under_way[0] == message:
            return None
        return self.under_way[0]

    def ask(self, message: bytes, patience: float, serve: Serve) -> bytes:
        try:
            connection = self.socket or self._start()
            if self.depth:  # It is part of a call that is under way.
                return self._converse(connection, self._send(connection, [message]), serve)[1]
            if not self.under_way:
                self._begin(connection, message, patience)
            return self._next_reply(connection, serve)
        except (OSError, EOFError, psutil.Error):
            if self.socket is None or self.warm.was_killed(self.pid):
                raise Disturbed from None
            raise Lost("died") from None

    def _start(self) -> socket.socket:
        self.socket, self.pid, self.scratch = self.warm.fork()
        self.socket.settimeout(self.settings.wall_seconds)
        self.process = psutil.Process(self.pid)
        self.received = bytearray()
        self.looked = time.monotonic()
        self.worked_at, self.cpu_then = self.looked, 0.0
        return self.socket

    def _begin(self, connection: socket.socket, message: bytes, patience: float) -> None:
        """Send a request. If it is the first of those foreseen, the others go with it."""
        messages = [message]
        if self.foreseen and self.foreseen[0] == message:
            messages, self.foreseen = self.foreseen, []
        self.patience = patience
        self.serial_under_way = self._send(connection, messages)
        self.under_way.extend(messages)

    def _send(self, connection: socket.socket, messages: list[bytes]) -> int:
        """Gives the serial number that the replies must have."""
        self.serial += 1
        lines = b"\n".join(messages)
        connection.sendall(HEADER.pack(self.serial, len(lines), self.patience, REQUEST) + lines)
        return self.serial

    def _next_reply(self, connection: socket.socket, serve: Serve) -> bytes:
        """Wait for the reply to the first request under way, which gets a whole call's time."""
        self.call, self.looked_at_call = Spent(), False
        self.under_way.popleft()
        kind, reply = self._converse(connection, self.serial_under_way, serve)
        if kind != INTERIM:
            self.under_way.clear()
        return reply

    def _converse(self, connection: socket.socket, serial: int, serve: Serve) -> tuple[bytes, bytes]:
        """Serve the fork's own requests until a reply comes. Gives its kind and its content."""
        while True:
            kind, message = self._receive(connection, serial)
            if kind != REQUEST:
                return kind, message
            began = time.process_time()
            self.depth += 1
            try:
                reply = serve(message)
            finally:
                self.depth -= 1
            for account in (self.turn, self.call):  # Or a loop of such requests would get several times its time.
                account.cpu += time.process_time() - began
            connection.sendall(HEADER.pack(serial, len(reply), 0, REPLY) + reply)

    def _receive(self, connection: socket.socket, serial: int) -> tuple[bytes, bytes]:
        """Wait for one whole message, and watch the limits meanwhile. Gives its kind and its content."""
        message = self._take_message(serial)
        while not message:
            has_spoken = bool(select.select([connection], [], [], POLL_SECONDS)[0])
            if has_spoken:
                if not (more := connection.recv(1 << 16)):
                    raise EOFError
                self.received += more
                message = self._take_message(serial)
            if (
                message and message[0] == INTERIM
            ):  # The fork has gone on to the next call, whose time is not this one's.
                self.looked_at_call = False
            if time.monotonic() - self.looked >= POLL_SECONDS:
                self._count(has_spoken)
                self._enforce()
        return message

    def _take_message(self, expected_serial: int) -> tuple[bytes, bytes] | None:
        """Take the first message out of what was received, if all of it is there."""
        if len(self.received) < HEADER.size:
            return None
        serial, size, _, kind = HEADER.unpack_from(self.received)
        if serial != expected_serial:
            raise Lost("garbled")
        if size > self.largest:
            raise Lost("size")
        end = HEADER.size + size
        if len(self.received) < end:
            return None
        content = bytes(self.received[HEADER.size : end])
        del self.received[:end]
        return kind, content

    def _count(self, has_spoken: bool) -> None:
        """Add up the time that the fork has computed or slept since the last look. A busy machine adds to neither."""
        now = time.monotonic()
        with self.process.oneshot():
            cpu = sum(self.process.cpu_times()[:2])
            is_asleep = self._is_asleep(cpu, now) and not has_spoken
        if self.cpu is not None:
            used = cpu - self.cpu
            # Only part of the time since the last look was this call's, unless that look was in this call too.
            for account in [self.turn, self.call] if self.looked_at_call else [self.turn]:
                account.cpu += used
                account.wall += now - self.looked
                account.asleep += POLL_SECONDS if is_asleep and used < POLL_SECONDS / 2 else 0
        self.cpu, self.looked, self.looked_at_call = cpu, now, True

    def _is_asleep(self, cpu: float, now: float) -> bool:
        if STATUS_SHOWS_SLEEP:
            return bool(self.process.status() == psutil.STATUS_SLEEPING)
        # Waking only to sleep again takes far less than this share of the CPU.
        if not self.looked_at_call or cpu - self.cpu_then > (now - self.worked_at) / 100:
            self.worked_at, self.cpu_then = now, cpu
        return now - self.worked_at >= STILL_SECONDS

    def _enforce(self) -> None:
        """Raise Lost if the fork is past a limit."""
        settings = self.settings
        is_overdue = self.turn.wall > settings.wall_seconds
        has_slept_long = self.turn.asleep > self.turn.wall / 4
        exceeded = {
            "time": self.call.cpu > settings.call_seconds * self.patience + GRACE_SECONDS,
            "asleep": self.call.asleep > settings.idle_seconds * self.patience,
            "total": self.turn.cpu > settings.turn_seconds or (is_overdue and has_slept_long),
            # Linux enforces this one itself.
            "memory": sys.platform != "linux" and self.process.memory_info().rss > settings.memory_mb * MB,
            "disk": self._disk_is_full(),
        }
        for kind, is_exceeded in exceeded.items():
            if is_exceeded:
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

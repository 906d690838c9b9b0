"""The trusted end of a fork: it carries requests and replies, and keeps a Watch on the fork while it waits."""

import select
import socket
import time
from collections import deque
from contextlib import AbstractContextManager

import psutil

from ..course.settings import MB
from ..selfcheck.remote.failure import Disturbed
from ..selfcheck.remote.reply import Lost
from ..selfcheck.remote.runner import Serve
from .child import HEADER, INTERIM, REPLY, REQUEST
from .process import Warm
from .watching import POLL_SECONDS, Watch


class Fork:
    """A Channel to a confined fork. After any trouble the fork is killed, and the next request gets a new one."""

    def __init__(self, warm: Warm) -> None:
        self.warm, self.settings = warm, warm.settings
        self.largest = 1.5 * self.settings.result_mb * MB + 100 * self.settings.result_items  # A message, in bytes.
        self.socket: socket.socket | None = None
        self.serial = 0  # Of the last message that was sent.
        self.depth = 0  # How many of the fork's own requests are being served.
        self.foreseen: list[bytes] = []
        self.under_way: deque[bytes] = deque()  # The requests that were sent together, and still await their replies.
        self.watch = Watch(self.settings)

    def new_turn(self) -> None:
        self.watch.new_turn()

    def aside(self) -> AbstractContextManager[None]:
        return self.watch.aside()

    def close(self) -> None:
        if self.socket:
            self.socket.close()
            self.warm.end(self.pid)
        self.socket = None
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
        self.socket, self.pid, scratch = self.warm.fork()
        self.socket.settimeout(self.settings.wall_seconds)
        self.watch.follow(self.pid, scratch)
        self.received = bytearray()
        return self.socket

    def _begin(self, connection: socket.socket, message: bytes, patience: float) -> None:
        """Send a request. If it is the first of those foreseen, the others go with it."""
        messages = [message]
        if self.foreseen and self.foreseen[0] == message:
            messages, self.foreseen = self.foreseen, []
        self.watch.patience = patience
        self.serial_under_way = self._send(connection, messages)
        self.under_way.extend(messages)

    def _send(self, connection: socket.socket, messages: list[bytes]) -> int:
        """Gives the serial number that the replies must have."""
        self.serial += 1
        lines = b"\n".join(messages)
        connection.sendall(HEADER.pack(self.serial, len(lines), self.watch.patience, REQUEST) + lines)
        return self.serial

    def _next_reply(self, connection: socket.socket, serve: Serve) -> bytes:
        """Wait for the reply to the first request under way, which gets a whole call's time."""
        self.watch.new_call()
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
            self.watch.charge(time.process_time() - began)  # Or a loop of such requests would get far more time.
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
            if message and message[0] == INTERIM:
                self.watch.end_call()
            self.watch.look(has_spoken)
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

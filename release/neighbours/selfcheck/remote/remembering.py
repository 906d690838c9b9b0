"""Replies that can only be the same again, so that their requests need not be made twice."""

from .plain import MB

MOST_REMEMBERED = 40 * MB


class Remembered(dict[bytes, bytes]):
    """Replies by their request. It forgets them all when it is full."""

    size = 0

    def add(self, request: bytes, reply: bytes) -> None:
        self.size += len(request) + len(reply)
        if self.size > MOST_REMEMBERED:
            self.clear()
            self.size = 0
        self[request] = reply

"""A host in this very process, for the self-check."""

import ctypes
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from .host import Bounds, Host, TimeUp
from .libraries import Guard


@contextmanager
def watchdog(seconds: float) -> Iterator[None]:
    """Raise TimeUp in this thread after `seconds`. Windows has no alarm signal, so another thread does it."""
    target, finished = ctypes.c_ulong(threading.get_ident()), threading.Event()
    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc

    def watch() -> None:
        wait = seconds
        while not finished.wait(wait):
            raise_in(target, ctypes.py_object(TimeUp))
            wait = 0.05  # Again and again, in case a bare `except` swallows it.

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


class LocalChannel:
    bounds = Bounds()

    def __init__(self, allowed: list[str]) -> None:
        guard = Guard(allowed)
        for name in allowed:  # A slow import must not count against the first call.
            guard.find(name)
        self.host = Host(guard, self.bounds, watchdog)

    def ask(self, message: bytes) -> bytes:
        with warnings.catch_warnings(action="ignore"):
            return self.host.answer(message)

    def new_turn(self) -> None:
        pass

    def close(self) -> None:
        pass

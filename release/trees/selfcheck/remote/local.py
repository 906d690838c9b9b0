"""A host in this very process, for the self-check."""

import contextvars
import ctypes
import os
import re
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any
from unittest.mock import patch

from .host import Bounds, Host, TimeUp
from .libraries import Guard
from .namespace import FILE_PREFIX

# What a statement that is run again must not do to the student's machine.
EFFECTS = re.compile(
    r"os\.(remove|rename|rmdir|mkdir|truncate|chdir|chmod|system|exec|spawn|posix_spawn|fork|kill)"
    r"|shutil\.|subprocess\.|socket\."
)
_loading = threading.local()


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
    """The program's settings for warnings and NumPy's errors stay its own."""

    bounds = Bounds()

    def __init__(self, allowed: list[str]) -> None:
        guard = Guard(allowed)
        for name in allowed:  # A slow import must not count against the first call.
            guard.find(name)
        self.host = Host(guard, self.bounds, watchdog)
        self.deprecations: list[str] = []
        self.close()

    def ask(self, message: bytes, patience: float) -> bytes:
        effects = nullcontext() if _is_call(message) else _without_effects()
        with warnings.catch_warnings(record=True) as caught, effects:
            warnings.filters = self._filters
            reply = self._context.run(self.host.respond, message, patience)
        own = [each for each in caught if each.filename.startswith(FILE_PREFIX)]
        self.deprecations += [str(each.message) for each in own if issubclass(each.category, DeprecationWarning)]
        return reply

    def new_turn(self) -> None:
        self.deprecations.clear()

    def close(self) -> None:
        self._context = contextvars.Context()
        self._filters = [("default", None, DeprecationWarning, None, 0), ("ignore", None, Warning, None, 0)]

    @contextmanager
    def aside(self) -> Iterator[None]:
        yield


class KernelChannel(LocalChannel):
    """The functions as the running kernel holds them, with all that its cells have done."""

    def __init__(self, names: dict[str, Any]) -> None:
        super().__init__([])
        self._names = names

    def ask(self, message: bytes, patience: float) -> bytes:
        if not _is_call(message):
            return b"{}"
        self.host.namespace.names = self._names
        with warnings.catch_warnings(record=True):
            return self.host.respond(message, patience)


def _is_call(message: bytes) -> bool:
    return message.startswith(b'{"do": "call"')


@contextmanager
def _without_effects() -> Iterator[None]:
    _watch_effects()
    _loading.now = True
    try:
        with patch("time.sleep", lambda seconds: None):
            yield
    finally:
        _loading.now = False


@cache
def _watch_effects() -> None:
    def refuse(event: str, details: tuple[Any, ...]) -> None:
        if getattr(_loading, "now", False):
            is_writing = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR) and details[0] != os.devnull
            if is_writing or EFFECTS.match(event):
                raise PermissionError("the self-check runs your cells again, and lets them change nothing")

    sys.addaudithook(refuse)

"""A host in this very process, for the self-check."""

import contextvars
import ctypes
import os
import re
import sys
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..program.lesson import Lesson, Limits
from .host import Host, TimeUp
from .libraries import Guard
from .namespace import FILE_PREFIX
from .reply import Lost
from .runner import Serve

POLL_SECONDS = 0.02
SPARE_BYTES = 2**30
SIZES = Path("/proc/self/statm")
LOADING = (b'{"do": "run"', b'{"do": "re')
# What a statement that is run again must not do to the student's machine.
EFFECTS = re.compile(
    r"os\.(remove|rename|rmdir|mkdir|truncate|chdir|chmod|system|exec|spawn|posix_spawn|fork|kill)"
    r"|shutil\.|subprocess\.|socket\."
)
_loading = threading.local()


@contextmanager
def watchdog(limits: Limits, seconds: float) -> Iterator[None]:
    """Raise TimeUp in this thread after `seconds` of work, or as much sleep as goes with that.

    Windows has no alarm signal, so another thread does it.
    """
    target, finished = ctypes.c_ulong(threading.get_ident()), threading.Event()
    most_asleep = limits.idle_seconds * seconds / limits.call_seconds

    def watch() -> None:
        working = asleep = 0.0
        clock, cpu = time.monotonic(), time.process_time()
        while not finished.wait(POLL_SECONDS):
            passed, used = time.monotonic() - clock, time.process_time() - cpu
            clock, cpu = clock + passed, cpu + used
            working += min(used, passed)  # NumPy may work on several cores here.
            asleep += passed if used < passed / 10 else 0
            if working > seconds or asleep > most_asleep:  # Again and again, in case a bare `except` swallows it.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(target, ctypes.py_object(TimeUp))

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


class LocalChannel:
    """The program's settings for warnings and NumPy's errors stay its own."""

    def __init__(self, lesson: Lesson) -> None:
        self.limits = lesson.limits
        self.host = Host(
            Guard(lesson.allowed, lesson.limits.idle_seconds), lesson.limits, partial(watchdog, lesson.limits)
        )
        self.deprecations: list[str] = []
        self.foreseen: list[bytes] = []  # Within one process, nothing is gained by sending them together.
        self._is_aside = False
        self.new_turn()
        self.close()

    def ask(self, message: bytes, patience: float, serve: Serve) -> bytes:
        self.host.call_back = serve
        if self.host.is_busy:
            return self.host.respond(message)
        if self._spent > self.limits.turn_seconds:
            raise Lost("total")
        clock, cpu = time.monotonic(), time.process_time()
        reply = self._respond(message, patience)
        self._spent += min(time.monotonic() - clock, time.process_time() - cpu)
        return reply

    def sent_in_place_of(self, message: bytes) -> None:
        return None

    def new_turn(self) -> None:
        self._spent = 0.0
        self.deprecations.clear()

    def close(self) -> None:
        self._context = contextvars.Context()
        self._filters = [("default", None, DeprecationWarning, None, 0), ("ignore", None, Warning, None, 0)]

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What runs here may be an edit that the student never wrote, so it is kept from harming their machine."""
        before = self._spent, self._is_aside
        self._spent, self._is_aside = 0.0, True
        try:
            with _with_little_memory():
                yield
        finally:
            self._spent, self._is_aside = before

    def _respond(self, message: bytes, patience: float) -> bytes:
        effects = _without_effects() if self._is_aside or message.startswith(LOADING) else nullcontext()
        with warnings.catch_warnings(record=True) as caught, effects:
            warnings.filters = self._filters
            reply = self._context.run(self.host.respond, message, patience)
        own = [each for each in caught if each.filename.startswith(FILE_PREFIX)]
        self.deprecations += [str(each.message) for each in own if issubclass(each.category, DeprecationWarning)]
        return reply


class KernelChannel(LocalChannel):
    """The answers as the running kernel holds them, with all that its cells have done."""

    def __init__(self, lesson: Lesson, names: dict[str, Any]) -> None:
        super().__init__(lesson)
        self._names = names

    def _respond(self, message: bytes, patience: float) -> bytes:
        with warnings.catch_warnings(record=True):
            reply = self.host.respond(message, patience)
        self.host.end.names = self._names
        return reply


@contextmanager
def _with_little_memory() -> Iterator[None]:
    """Only Linux can set such a limit."""
    if not SIZES.exists() or not find_spec("resource"):
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    in_use = int(SIZES.read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + SPARE_BYTES if soft == resource.RLIM_INFINITY else soft, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


@contextmanager
def _without_effects() -> Iterator[None]:
    _watch_effects()
    _loading.now = True
    try:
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

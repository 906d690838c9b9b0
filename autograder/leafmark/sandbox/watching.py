"""Watching what a fork uses: time, sleep, memory and disk. Its own alarm is not trusted."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from ..course.settings import MB, Settings
from ..selfcheck.remote.failure import Disturbed
from ..selfcheck.remote.reply import Lost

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


class Watch:
    """Keeps two accounts, of the turn and of the call. A turn may outlast a fork."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.patience = 1.0  # The part of a call's time that this one may take.
        self.cpu: float | None = None  # The fork's CPU time when last looked at.
        self.new_turn()
        self.new_call()

    def follow(self, pid: int, scratch: Path) -> None:
        """Watch this new fork from now on."""
        self.process, self.scratch = psutil.Process(pid), scratch
        self.looked = time.monotonic()
        self.worked_at, self.cpu_then = self.looked, 0.0
        self.cpu = None

    def new_turn(self) -> None:
        self.turn = Spent()
        self.cpu = None

    def new_call(self) -> None:
        self.call, self.looked_at_call = Spent(), False

    def end_call(self) -> None:
        """Count no more against this call. The fork may have gone on to the next one already."""
        self.looked_at_call = False

    @contextmanager
    def aside(self) -> Iterator[None]:
        """A block whose time does not count against the turn."""
        turn = self.turn
        self.new_turn()
        try:
            yield
        finally:
            self.turn, self.cpu = turn, None

    def charge(self, seconds: float) -> None:
        """Count CPU time that another process has spent on the fork's behalf."""
        self.turn.cpu += seconds
        self.call.cpu += seconds

    def look(self, has_spoken: bool) -> None:
        """Raise Lost if the fork is past a limit. That is worked out only once in POLL_SECONDS."""
        if time.monotonic() - self.looked >= POLL_SECONDS:
            self._count(has_spoken)
            self._enforce()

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

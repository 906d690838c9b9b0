"""Spreading jobs over workers, one for each core.

Workers are new interpreters rather than forks, because the caller may be a Jupyter server with threads.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar, cast

from ..course.assignment import Assignment
from ..course.settings import Settings
from ..errors import LeafmarkError
from ..sandbox.process import start_python

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
QUEUED = 2  # For each worker, so that it has the next job at hand while the caller stores the last.
MOST_DEATHS_IN_A_ROW = 5
# Wraps a pool, given its number of jobs, to show progress.
Track = Callable[[Iterable[Any], int], Iterable[Any]]


def untracked(outcomes: Iterable[Any], total: int) -> Iterable[Any]:
    return outcomes


@dataclass
class _Worker:
    process: "Popen[bytes]"
    cores: set[int]
    jobs: deque[int] = field(default_factory=deque)


class Pool(Generic[Job, Outcome]):
    """Runs `task(scorer, job)` for each job. Work starts at once; iterating gives (job, outcome) as they finish.

    A job whose worker ends is tried again. The outcome is None if that happens twice.
    """

    def __init__(
        self,
        assignment: Assignment,
        settings: Settings,
        seed: str,
        task: Callable[[Any, Job], Outcome],
        jobs: Sequence[Job],
        size: int | None = None,
    ) -> None:
        self.folder = TemporaryDirectory(prefix="leafmark-pool-")  # For what the workers share.
        self.setup = assignment, settings, seed, task, Path(self.folder.name)
        self.jobs = jobs
        self.waiting = deque(range(len(jobs)))
        self.retried: set[int] = set()
        self.workers: dict[Connection, _Worker] = {}
        cores = _cores()
        size = min(size or len(cores), len(jobs))
        # A worker and its fork take turns, and hand over fastest on one core. That is fair only if all are in use.
        for index in range(size):
            self._start({cores[index]} if size == len(cores) else set(cores))
        self._hand_out()

    def __iter__(self) -> Iterator[tuple[Job, Outcome | None]]:
        deaths_in_a_row = 0
        while busy := [connection for connection, worker in self.workers.items() if worker.jobs]:
            connection = cast(Connection, wait(busy)[0])
            index = self.workers[connection].jobs.popleft()
            try:
                outcome = connection.recv()
            except (EOFError, OSError):
                deaths_in_a_row += 1
                if deaths_in_a_row >= MOST_DEATHS_IN_A_ROW:
                    raise LeafmarkError("The grading processes keep ending; the messages above say why.") from None
                if not self._replace(connection, index):
                    yield self.jobs[index], None
                continue
            if isinstance(outcome, LeafmarkError):
                raise outcome
            deaths_in_a_row = 0
            self._hand_out()
            yield self.jobs[index], outcome

    def close(self) -> None:
        for connection, worker in self.workers.items():
            with suppress(OSError):
                if worker.jobs:
                    worker.process.kill()
                else:
                    connection.send(None)
        for connection in list(self.workers):
            self._stop(connection)
        self.folder.cleanup()

    def _replace(self, connection: Connection, lost_job: int) -> bool:
        """Start a worker in the place of one that has ended. Says whether its job gets another try."""
        worker = self.workers[connection]
        self.waiting.extendleft(worker.jobs)
        self._stop(connection)
        self._start(worker.cores)
        gets_another_try = lost_job not in self.retried
        if gets_another_try:
            self.retried.add(lost_job)
            self.waiting.appendleft(lost_job)
        self._hand_out()
        return gets_another_try

    def _start(self, cores: set[int]) -> None:
        process, connection = start_python("leafmark.scoring.worker", dict(os.environ))
        self.workers[connection] = _Worker(process, cores)
        if sys.platform == "linux":
            os.sched_setaffinity(process.pid, cores)
        connection.send(self.setup)

    def _stop(self, connection: Connection) -> None:
        process = self.workers.pop(connection).process
        connection.close()
        process.wait()
        process.communicate()

    def _hand_out(self) -> None:
        """Give each worker one job before any gets a second."""
        for depth in range(1, QUEUED + 1):
            for connection, worker in self.workers.items():
                if self.waiting and len(worker.jobs) < depth:
                    worker.jobs.append(self.waiting.popleft())
                    with suppress(OSError):  # A dead worker is noticed when its answer is due.
                        connection.send(self.jobs[worker.jobs[-1]])


def _cores() -> list[int]:
    return sorted(os.sched_getaffinity(0) if sys.platform == "linux" else range(os.cpu_count() or 1))

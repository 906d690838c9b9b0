"""A trusted worker: one pytest session and one warm process, serving job after job."""

import gc
import os
import resource
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

import psutil

from ..course.settings import MB, Settings
from ..errors import LeafmarkError
from .forks import Forks


def main() -> None:
    pool = Connection(int(sys.argv[1]))
    _wait_for_turns()
    threading.Thread(target=_leave_with_the_grader, daemon=True).start()
    assignment, settings, seed, task, folder = pool.recv()
    forks = Forks(assignment, settings)  # The warm process loads its libraries while pytest collects.

    from .. import selfcheck
    from ..sandbox.proof import prove_confinement
    from ..selfcheck.judge.suite import Suite, with_checks
    from ..selfcheck.program.lesson import PUBLIC_CHECKS
    from ..selfcheck.remote.failure import CourseFault, Disturbed
    from .fingerprint_store import SharedFingerprints
    from .scorer import Scorer
    from .strays import refuse_strays

    def serve(suite: Suite) -> None:
        refuse_strays(assignment, suite)
        scorer = Scorer(assignment, suite, forks, SharedFingerprints(folder))
        if not settings.unconfined:
            prove_confinement(forks.warm)
        _limit_memory(settings)
        gc.freeze()  # Or the collector would go through all of pytest again and again.
        job: Any
        while (job := pool.recv()) is not None:
            suite.seed = seed
            pool.send(task(scorer, job))

    sys.modules["selfcheck"] = selfcheck  # The name under which checks know it.
    sys.dont_write_bytecode = True  # Or an edit within the same second could run stale checks.
    paths = [assignment.source / PUBLIC_CHECKS, assignment.checks]
    try:
        with_checks(assignment.lesson, paths, serve, f"--confcutdir={assignment.checks}")
    except CourseFault as fault:
        pool.send(LeafmarkError(f"The checks of {assignment.name} are at fault, so nothing was graded. {fault}"))
    except LeafmarkError as error:
        pool.send(error)
    except (EOFError, BrokenPipeError, Disturbed):  # The pool tries the job again with a new worker.
        pass
    forks.warm.close()
    os._exit(0)


def _wait_for_turns() -> None:
    """Let a fork finish the calls that it has, rather than give way to this process at each reply."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _limit_memory(settings: Settings) -> None:
    """Cap this process's memory, since a check's own functions run here on arguments that student code chooses."""
    if sys.platform == "linux":
        room = int((settings.memory_mb + 20 * settings.file_mb) * MB)
        _, most = resource.getrlimit(resource.RLIMIT_AS)
        if most == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + room, most))


def _leave_with_the_grader() -> None:
    """End this process when the grader closes our stdin. The warm process in turn sees us go, and ends its forks."""
    os.read(0, 1)
    os._exit(1)

"""A trusted worker: one pytest session and one warm process, serving job after job."""

import gc
import os
import sys
import threading
from multiprocessing.connection import Connection
from typing import Any

from ..errors import LeafmarkError
from ..sandbox.process import Warm


def main() -> None:
    pool = Connection(int(sys.argv[1]))
    threading.Thread(target=_leave_with_the_grader, daemon=True).start()
    assignment, settings, seed, task = pool.recv()
    warm = Warm(settings, assignment.lesson.allowed)  # It loads its libraries while pytest collects.

    from .. import selfcheck
    from ..sandbox.proof import prove_confinement
    from ..selfcheck.judge.suite import Suite, with_checks
    from ..selfcheck.program.lesson import PUBLIC_CHECKS
    from ..selfcheck.remote.failure import CourseFault, Disturbed
    from .scorer import Scorer
    from .strays import refuse_strays

    def serve(suite: Suite) -> None:
        refuse_strays(assignment, suite)
        scorer = Scorer(assignment, suite, warm)
        if not settings.unconfined:
            prove_confinement(warm)
        gc.freeze()  # Or the collector would go through all of pytest again and again.
        gc.set_threshold(20_000)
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
    warm.close()
    os._exit(0)


def _leave_with_the_grader() -> None:
    """The grader holds the other end of stdin. The warm process in turn sees us go, and ends its forks."""
    os.read(0, 1)
    os._exit(1)

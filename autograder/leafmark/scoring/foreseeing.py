"""Which of a check's requests can go to a fork together, before the check makes them.

Two processes that take turns at every call both run at about half their speed.
"""

import re
from typing import Any

from ..course.assignment import Assignment
from ..course.files import files_in
from ..selfcheck.judge.suite import Check
from ..selfcheck.remote.calls import Call
from ..selfcheck.remote.changes import snapshot

MOST_BYTES = 200_000  # For one check. A larger request takes so long to send that the turns hardly matter.
IMPORTS_A_CLOCK = re.compile(rb"^\s*(import|from)\b.*\b(time|timeit|datetime)\b", re.M)


def foreseen_in(calls: list[Call]) -> list[bytes]:
    """The requests among a check's `calls` of the reference that it will make of any answer, in the same order.

    They end at the first call that does not open a case. That one could hold a result of the reference's.
    """
    messages, size = [], 0
    for call in calls:
        message = call.exact_message
        if not call.opens_a_case or not message:
            break
        size += len(message)
        if size > MOST_BYTES:
            break
        messages.append(message)
    return messages


def variables_beside(check: Check) -> Any:
    """A snapshot of the variables in a check's file. If it changes one, it may carry a result from case to case."""
    module = getattr(check.item, "module", None)
    return snapshot({name: value for name, value in vars(module).items() if not name.startswith("__")})


def keeps_time(assignment: Assignment) -> bool:
    """Whether a check may be timing its calls, so that each must be made only when it is asked for."""
    files = [path for folder in (assignment.source, assignment.checks) for path in files_in(folder)]
    return any(IMPORTS_A_CLOCK.search(path.read_bytes()) for path in files if path.suffix == ".py")

"""From an error in a check to a Failure, where the error is the answer's fault."""

from ..remote.calls import Call
from ..remote.failure import Failure, missing_return
from .wording import show


def blame(error: BaseException, calls: list[Call]) -> Failure | None:
    """The failure that `error` stands for, or None if the check has crashed. `calls` are those that it had made."""
    import pytest  # Here, so that the process which student code is forked from need not load it.

    last = calls[-1] if calls else None
    # A method may return None, but a check that then trips over it has found a missing `return`.
    returned_none = last and last.request.operation == "call" and not last.failure and last.reply.value is None
    if isinstance(error, pytest.xfail.Exception):
        return None
    if isinstance(error, Failure):
        failure = error
    elif isinstance(error, AssertionError) and returned_none and not str(error):
        failure = missing_return()
    elif isinstance(error, AssertionError | pytest.fail.Exception):
        got = f"got {show(last.reply.value)}, which" if last and not last.failure else "the result"
        failure = Failure(str(error) or f"{got} breaks this rule")
    elif returned_none and isinstance(error, TypeError | AttributeError) and "NoneType" in str(error):
        failure = missing_return()
    else:
        return None
    failure.calls = failure.calls or list(calls)
    return failure

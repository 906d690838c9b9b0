"""A stand-in that also makes each of its calls on the student's own answer, to see whether the two agree."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from ..selfcheck.judge.expecting import close
from ..selfcheck.remote.handles import Request
from ..selfcheck.remote.runner import Runner


@dataclass
class Watched:
    """The student's own version of the answer `name`, and whether it has yet differed from the reference."""

    name: str
    own: Runner
    differs: bool = False

    def beside(self, reference: Callable[..., Any]) -> Callable[..., Any]:
        """A stand-in that returns what `reference` does, and compares the student's own result with that."""

        def stand_in(*args: Any, **kwargs: Any) -> Any:
            request = Request("call", self.own.handle(self.name), *deepcopy((args, kwargs)))
            value = reference(*args, **kwargs)
            if not self.differs:
                call = self.own.call(request)
                self.differs = bool(call.failure) or not close(call.reply.value, value)
            return value

        return stand_in

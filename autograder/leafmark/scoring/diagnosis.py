"""Naming a mistake by behaviour: code that responds to every probe as a known mistake does has that mistake."""

import runpy
from collections.abc import Callable
from contextlib import closing
from functools import cache, cached_property
from typing import Any

import numpy as np

from ..course.assignment import Assignment
from ..sandbox.fork import Fork
from ..sandbox.process import Warm
from ..selfcheck.program.readings import slice_of
from ..selfcheck.remote.failure import Failure
from ..selfcheck.remote.reply import Reply
from ..selfcheck.remote.runner import Function, Runner
from .samples import Sample, known_mistakes

Probe = Callable[[Function], Any]
PROBES_FILE = "probes.py"


class Diagnoser:
    def __init__(self, assignment: Assignment, warm: Warm, calls_of: Callable[[str], list[Any]]) -> None:
        """`calls_of(function)` gives the calls that its checks make. They are the probes unless probes.py has any."""
        self.assignment, self.warm, self.calls_of = assignment, warm, calls_of
        self.probes = cache(self._probes)
        self.known = cache(self._known)

    def diagnose(self, answer: str, runner: Runner) -> Sample | None:
        known = self.known(answer)
        return known.get(self._behaviour(answer, runner)) if known else None

    def _known(self, answer: str) -> dict[str | None, Sample | None]:
        """A wrong diagnosis is worse than none, so behaviour that has two explanations gets neither."""
        mistakes = [mistake for mistake in self._mistakes if mistake.answer == answer]
        known: dict[str | None, Sample | None] = {}
        with closing(Fork(self.warm)) as fork:  # They are the course's own code, so one fork serves them all.
            for sample in [*mistakes, None] if mistakes else []:
                program = self.assignment.program(sample.source if sample else "")
                behaviour = self._behaviour(answer, Runner(slice_of(program), fork))
                other = known.get(behaviour, sample)
                is_clear = sample and other and behaviour and other.mistake == sample.mistake
                known[behaviour] = sample if is_clear else None
        return known

    def _behaviour(self, answer: str, runner: Runner) -> str | None:
        runner.new_turn()
        seen: list[Any] = []
        errors: list[Reply] = []
        for probe in self.probes(answer):
            try:
                seen.append(_rounded(probe(Function(answer, runner.call))))
            except Exception as error:  # A probe may not be able to read a wrong result; that is behaviour too.
                reply = runner.last.reply if runner.last else Reply()
                if reply.stopped not in ("", "raised"):
                    return None
                errors.append(reply)
                seen.append(reply.error_type if isinstance(error, Failure) else "unreadable")
        if len(errors) == len(seen):  # Any code can crash everywhere, so then the words must match too.
            return repr([reply.error_text for reply in errors]) if all(reply.error_text for reply in errors) else None
        return repr(seen)

    def _probes(self, answer: str) -> list[Probe]:
        def repeat(args: Any, kwargs: Any, reader: Any) -> Probe:
            return lambda f: (f.through(*reader) if reader else f)(*args, **kwargs)

        return self._written_probes.get(answer) or [repeat(*call) for call in self.calls_of(answer)]

    @cached_property
    def _written_probes(self) -> dict[str, list[Probe]]:
        path = self.assignment.checks / PROBES_FILE
        return dict(runpy.run_path(str(path))["PROBES"]) if path.exists() else {}

    @cached_property
    def _mistakes(self) -> list[Sample]:
        return known_mistakes(self.assignment)


def _rounded(value: Any) -> Any:
    """Without the differences that the contract leaves free: the kind of sequence or number, and rounding error."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return round(float(value), 7) + 0.0 if isinstance(value, int | float) else value

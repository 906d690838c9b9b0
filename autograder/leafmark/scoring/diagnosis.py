"""Naming a mistake by behaviour: code that responds to every probe as a known mistake does has that mistake."""

import runpy
from collections.abc import Callable, Iterator
from contextlib import closing
from copy import deepcopy
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from ..course.assignment import Assignment
from ..selfcheck.judge.expecting import is_instance
from ..selfcheck.judge.wording import show
from ..selfcheck.program.readings import slice_of
from ..selfcheck.remote.calls import Call
from ..selfcheck.remote.failure import Failure
from ..selfcheck.remote.handles import Answer, Handle, address_of
from ..selfcheck.remote.reply import Reply
from ..selfcheck.remote.runner import Runner, fixture
from .forks import Forks
from .samples import Sample, known_mistakes

PROBES_FILE = "probes.py"


class Diagnoser:
    def __init__(self, assignment: Assignment, forks: Forks, calls_of: Callable[[str], list[Call]]) -> None:
        """`calls_of(answer)` gives the calls that its checks make. They are the probes unless probes.py has any."""
        self.assignment, self.forks, self.calls_of = assignment, forks, cache(calls_of)
        self.known = cache(self._known)

    def diagnose(self, answer: str, runner: Runner) -> Sample | None:
        known = self.known(answer)
        return known.get(self._behaviour(answer, runner)) if known else None

    def _known(self, answer: str) -> dict[str | None, Sample | None]:
        """A wrong diagnosis is worse than none, so behaviour that has two explanations gets neither."""
        mistakes = [mistake for mistake in self._mistakes if mistake.answer == answer]
        known: dict[str | None, Sample | None] = {}
        with closing(self.forks.fork(self.assignment.reference)) as fork:  # The course's own code can share one.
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
        for probe in self._probes(answer, runner):
            with runner.recording() as calls:
                try:
                    seen.append(_rounded(probe()))
                except Exception as error:  # A probe may not be able to read a wrong result; that is behaviour too.
                    reply = calls[-1].reply if calls else Reply()
                    if reply.is_costly:
                        return None
                    errors.append(reply)
                    seen.append(reply.error_type if isinstance(error, Failure) else "unreadable")
        if len(errors) == len(seen):  # Any code can crash everywhere, so then the words must match too.
            return repr([reply.error_text for reply in errors]) if all(reply.error_text for reply in errors) else None
        return repr(seen)

    def _probes(self, answer: str, runner: Runner) -> Iterator[Callable[[], Any]]:
        if written := self._written_probes.get(answer):
            return (partial(_probed, probe, answer, runner) for probe in written)
        twins: dict[int | str, Any] = {}
        return (partial(_repeated, call, runner, twins) for call in self.calls_of(answer))

    @cached_property
    def _written_probes(self) -> dict[str, list[Callable[[Any], Any]]]:
        path = self.assignment.checks / PROBES_FILE
        return dict(runpy.run_path(str(path), {"isinstance": is_instance})["PROBES"]) if path.exists() else {}

    @cached_property
    def _mistakes(self) -> list[Sample]:
        return known_mistakes(self.assignment)


def _probed(probe: Callable[[Any], Any], answer: str, runner: Runner) -> Any:
    return probe(fixture(answer, lambda: runner))


def _repeated(call: Call, runner: Runner, twins: dict[int | str, Any]) -> Any:
    """Make a call that was made on the reference. `twins` holds what stands for each object that it had returned."""

    def own(value: Any) -> Any:
        if isinstance(value, Answer) and address_of(value).name in runner.lesson.answers:
            return runner.handle(address_of(value).name)
        return twins[address_of(value).key] if isinstance(value, Handle) else deepcopy(value)

    request = call.request
    target, kwargs = own(request.target), {name: own(value) for name, value in request.kwargs.items()}
    request = replace(request, target=target, args=tuple(map(own, request.args)), kwargs=kwargs)
    repeated = runner.call(request)
    if repeated.failure:
        raise repeated.failure
    if isinstance(call.reply.value, Handle):
        twins.setdefault(address_of(call.reply.value).key, repeated.reply.value)
    return repeated.reply.value if not runner.lesson.may_change else [repeated.reply.value, request.given]


def _rounded(value: Any) -> Any:
    """Without the differences that the contract leaves free: the kind of sequence or number, and rounding error."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [_rounded(item) for item in value]
    if isinstance(value, dict):
        return sorted(repr(_rounded(pair)) for pair in value.items())
    return round(float(value), 7) + 0.0 if isinstance(value, int | float) else show(value, 10**6)

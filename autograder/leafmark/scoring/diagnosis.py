"""The fingerprints of an assignment's known mistakes, taken by running each of them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..course.assignment import Assignment
from ..selfcheck.advice.advising import Known
from ..selfcheck.advice.behaviour import (
    PROBES_FILE,
    Behaviour,
    Probe,
    departures,
    on_the_checks,
    on_the_probes,
    read_probes,
)
from ..selfcheck.advice.recognising import Mistake
from ..selfcheck.judge.judging import RunCheck, judge
from ..selfcheck.judge.suite import PUBLIC_SEED, Check
from ..selfcheck.program.readings import slice_of
from ..selfcheck.remote.runner import Runner
from .fingerprint_store import SharedFingerprints, from_the_build
from .forks import Forks
from .samples import Sample, known_mistakes

if TYPE_CHECKING:
    from .scorer import Scorer


class Diagnoser:
    def __init__(
        self, assignment: Assignment, forks: Forks, checks: Callable[[str], list[Check]], run: RunCheck, public: bool
    ) -> None:
        """`checks(answer)` are those to observe on. If `public`, hidden probes are not used either."""
        self.assignment, self.forks, self.checks, self.run, self.public = assignment, forks, checks, run, public
        self._known: dict[tuple[str, str], Known] = {}

    @cached_property
    def probes(self) -> dict[str, list[Probe]]:
        released, hidden = read_probes(self.assignment.source / PROBES_FILE), self._hidden_probes
        return {answer: released.get(answer, []) + hidden.get(answer, []) for answer in released | hidden}

    def known(self, answer: str, seed: str, shared: SharedFingerprints) -> Known:
        """The seed decides the cases of the checks. Probes do not depend on it."""
        key = answer, "" if answer in self.probes else seed
        if key not in self._known:
            known = shared.get(*key)
            if known is None:
                known = self._built(answer) or self.take(answer)
                shared.put(*key, known)
            self._known[key] = known
        return self._known[key]

    def take(self, answer: str) -> Known:
        """Run each known mistake of `answer`."""
        samples = [sample for sample in self._mistakes if sample.answer == answer]
        if not samples:
            return Known()
        if answer in self.probes:
            right, *wrong = self._behaviours(answer, ["", *(sample.source for sample in samples)])
            seen = [departures(behaviour, right) for behaviour in wrong]
        else:
            right, seen = {}, self._behaviours(answer, [sample.source for sample in samples])
        mistakes = [Mistake(each.mistake, each.hint, each.worth, signs) for each, signs in zip(samples, seen) if signs]
        return Known(right, mistakes)

    def _built(self, answer: str) -> Known | None:
        """The build's fingerprints, if it had the same probes and the reference behaves here as it did there."""
        has_public_probes_only = answer in self.probes and answer not in self._hidden_probes
        known = self._from_the_build.get(answer) if has_public_probes_only else None
        return known if known and [known.right] == self._behaviours(answer, [""]) else None

    def _behaviours(self, answer: str, sources: list[str]) -> list[Behaviour]:
        """Of the lesson with each of `sources` laid over it."""
        found = []
        with closing(self.forks.fork(self.assignment.reference)) as fork:  # The course's own code can share one.
            for source in sources:
                runner = Runner(slice_of(self.assignment.program(source)), fork)
                if answer in self.probes:
                    found.append(on_the_probes(answer, self.probes[answer], runner))
                else:
                    found.append(on_the_checks(judge(answer, self.checks(answer), runner, self.run)))
        return found

    @cached_property
    def _hidden_probes(self) -> dict[str, list[Probe]]:
        return {} if self.public else read_probes(self.assignment.checks / PROBES_FILE)

    @cached_property
    def _from_the_build(self) -> dict[str, Known]:
        return from_the_build(self.assignment) or {}

    @cached_property
    def _mistakes(self) -> list[Sample]:
        return known_mistakes(self.assignment)


def public_fingerprints(scorer: "Scorer", answer: str) -> dict[str, Any]:
    """A worker's task: those of one answer as the self-check will see them."""
    scorer.suite.seed = PUBLIC_SEED
    checks = [check for check in scorer.suite.checks[answer] if check.group == "public"]
    diagnoser = Diagnoser(scorer.assignment, scorer.forks, lambda _: checks, scorer.observe, public=True)
    return asdict(diagnoser.take(answer))

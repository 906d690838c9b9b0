"""The fingerprints of an assignment's known mistakes, taken by running each of them."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from functools import cache, cached_property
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
        self.known = cache(self._known)

    @cached_property
    def probes(self) -> dict[str, list[Probe]]:
        released = read_probes(self.assignment.source / PROBES_FILE)
        hidden = {} if self.public else read_probes(self.assignment.checks / PROBES_FILE)
        return {answer: released.get(answer, []) + hidden.get(answer, []) for answer in released | hidden}

    def _known(self, answer: str, seed: str) -> Known:
        """The seed decides the cases of the checks."""
        samples = [sample for sample in self._mistakes if sample.answer == answer]
        if not samples:
            return Known()
        with closing(self.forks.fork(self.assignment.reference)) as fork:  # The course's own code can share one.

            def behaviour(source: str) -> Behaviour:
                runner = Runner(slice_of(self.assignment.program(source)), fork)
                if answer in self.probes:
                    return on_the_probes(answer, self.probes[answer], runner)
                return on_the_checks(judge(answer, self.checks(answer), runner, self.run))

            right = behaviour("") if answer in self.probes else {}
            seen = [departures(behaviour(each.source), right) if right else behaviour(each.source) for each in samples]
        mistakes = [Mistake(each.mistake, each.hint, each.worth, signs) for each, signs in zip(samples, seen) if signs]
        return Known(right, mistakes)

    @cached_property
    def _mistakes(self) -> list[Sample]:
        return known_mistakes(self.assignment)


def public_fingerprints(scorer: "Scorer", answer: str) -> dict[str, Any]:
    """A worker's task: those of one answer as the self-check will see them."""
    scorer.suite.seed = PUBLIC_SEED
    checks = [check for check in scorer.suite.checks[answer] if check.group == "public"]
    diagnoser = Diagnoser(scorer.assignment, scorer.forks, lambda _: checks, scorer.observe, public=True)
    return asdict(diagnoser.known(answer, PUBLIC_SEED))

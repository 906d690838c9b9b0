"""All that can be said about why an answer is wrong, put into its verdict."""

from dataclasses import dataclass, field
from typing import Any

from ..judge.judging import Judgement
from ..judge.suite import Check, Suite
from ..judge.verdict import Finding, Fix
from ..remote.failure import Failure
from ..remote.runner import Runner
from .behaviour import Behaviour, Probe, departures, on_the_checks, on_the_probes
from .code import Code
from .edits import POSSIBLE, UNLIKELY
from .mending import Search
from .recognising import Mistake, Recognition, recognise
from .relations import Relation, relation_in

FINGERPRINTS = "fingerprints.json"
LONG = 500  # Letters. An example beyond this is hard to work by hand.


@dataclass(frozen=True)
class Known:
    """The fingerprints of one answer's known mistakes."""

    right: Behaviour = field(default_factory=dict)  # The reference's, on the probes.
    mistakes: list[Mistake] = field(default_factory=list)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Known":
        return cls(data["right"], [Mistake(**mistake) for mistake in data["mistakes"]])


@dataclass(frozen=True)
class Advice:
    recognition: Recognition = field(default_factory=Recognition)
    relation: Relation | None = None
    fix: Fix | None = None

    def with_fix(self, fix: Fix | None) -> "Advice":
        """One edit does not mend two mistakes, so two names were only a likeness."""
        is_doubtful = fix and len(self.recognition.mistakes) > 1
        return Advice(Recognition() if is_doubtful else self.recognition, self.relation, fix)


@dataclass(frozen=True)
class Adviser:
    """For one wrong answer."""

    found: Judgement
    checks: list[Check]
    runner: Runner
    suite: Suite

    def recognition(self, known: Known, probes: list[Probe]) -> Recognition:
        failed = [finding.check for finding in self.found.verdict.failures]
        spoils_the_probes = "independent" in failed or failed[0] == "arguments"
        if not known.mistakes or not self._has_run or spoils_the_probes:
            return Recognition()
        if probes:
            seen = departures(on_the_probes(self.found.verdict.answer, probes, self.runner), known.right)
        else:
            seen = on_the_checks(self.found)
        never_works = not any(finding.state == "passed" for finding in self.found.verdict.findings)
        has_results = any(case.call and not case.call.failure for case in self._cases)
        return recognise(seen, known.mistakes, never_works and not has_results)

    def relation(self) -> Relation | None:
        compared = [case.compared for case in self._cases if case.compared]
        return relation_in(compared) if compared and len(compared) == len(self._cases) else None

    def fix(self, is_explained: bool) -> Fix | None:
        """Where a known mistake explains it all, the far-fetched edits are not worth their time."""
        if not self._has_run or self.runner.lesson.answers[self.found.verdict.answer] == "value":
            return None
        return Search(self.found, self.checks, self.runner, self.suite).fix(POSSIBLE if is_explained else UNLIKELY)

    def tell(self, advice: Advice) -> None:
        """Put `advice` into the verdict, and lead with the failure that best explains the loss."""
        verdict = self.found.verdict
        said = [(mistake.name, mistake.hint) for mistake in advice.recognition.mistakes]
        if advice.relation and not said:
            said.append((advice.relation.name, advice.relation.hint))

        pairs = list(zip(verdict.failures, self.found.failures, strict=True))
        lead = _lead(pairs, needs_a_name=not said and not advice.fix)
        verdict.findings.sort(key=lambda finding: finding is not lead)
        self.found.failures = [failure for _, failure in sorted(pairs, key=lambda pair: pair[0] is not lead)]

        # An error speaks for itself where nothing else does, and a rule for every answer always does.
        for finding, failure in zip(verdict.failures, self.found.failures, strict=True):
            if failure.mistake and ((finding is lead and not said) or "::" not in finding.check):
                said.append((failure.mistake, failure.hint))
            elif failure.hint and finding is lead and not said:
                said.append(("", failure.hint))
        if not said and not advice.fix and (unused := self._unused_parameter()):
            said.append((f"Never uses `{unused}`", f"Your code never reads `{unused}`. What is it there for?"))
        verdict.mistake, verdict.hint = said[0] if said else ("", "")
        verdict.second_mistake, verdict.second_hint = said[1] if said[1:] else ("", "")
        verdict.fix = advice.fix

    def _unused_parameter(self) -> str:
        answer = self.found.verdict.answer
        for step in self.runner.reading.own_steps(answer)[::-1] if self._has_run else ():
            if answer in step.statement.binds:
                unread = Code(step.statement.text, set()).unread
                return next((name for name in self.runner.lesson.parameters.get(answer, []) if name in unread), "")
        return ""

    @property
    def _has_run(self) -> bool:
        return not any(finding.check in ("library", "syntax") for finding in self.found.verdict.failures)

    @property
    def _cases(self) -> list[Failure]:
        pairs = zip(self.found.verdict.failures, self.found.failures, strict=True)
        return [case for finding, each in pairs if "::" in finding.check for case in each.cases.values() or [each]]


def _lead(pairs: list[tuple[Finding, Failure]], needs_a_name: bool) -> Finding:
    """The failure that best explains the loss."""
    first = pairs[0][0]
    if "::" not in first.check:  # A rule for every answer comes first only where it causes the rest.
        return first
    fails_in_the_main = any(finding.group == "main" for finding, _ in pairs)

    def rank(pair: tuple[Finding, Failure]) -> tuple[bool, bool, bool, bool, float]:
        finding, failure = pair
        return (
            fails_in_the_main and finding.group == "edge",
            needs_a_name and not failure.mistake,
            len(finding.call + finding.problem) > LONG,
            finding.group != "main",
            -round(failure.share_of_cases, 1),
        )

    return min(pairs, key=rank)[0]

"""All that can be said about why an answer is wrong, put into its verdict."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..judge.judging import Failed, Judgement
from ..judge.suite import Check, Suite
from ..judge.verdict import Finding, Fix, Kind
from ..remote.failure import Failure
from ..remote.runner import Runner
from .behaviour import Behaviour, Probe, departures, on_the_checks, on_the_probes
from .code import POSSIBLE, UNLIKELY, Code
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
    """The three ways to explain a wrong answer: by known mistakes, by a relation, and by a small edit."""

    recognition: Recognition = field(default_factory=Recognition)
    relation: Relation | None = None
    fix: Fix | None = None

    def with_fix(self, fix: Fix | None) -> "Advice":
        """This advice with `fix`. One edit does not mend two mistakes, so two names were only a likeness, and go."""
        is_doubtful = fix and len(self.recognition.mistakes) > 1
        return Advice(Recognition() if is_doubtful else self.recognition, self.relation, fix)


class Explanation(NamedTuple):
    mistake: str = ""  # Its name.
    hint: str = ""


@dataclass(frozen=True)
class Adviser:
    """Works out the advice for one wrong answer, and writes it into that answer's verdict."""

    found: Judgement
    checks: list[Check]
    runner: Runner
    suite: Suite

    def recognition(self, known: Known, probes: list[Probe]) -> Recognition:
        """The known mistakes that the answer behaves like."""
        failed = [finding.kind for finding in self.found.verdict.failures]
        spoils_the_probes = Kind.INDEPENDENT in failed or failed[0] is Kind.ARGUMENTS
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
        """How the wrong results relate to the expected ones, if every failure is such a comparison."""
        compared = [case.compared for case in self._cases if case.compared]
        return relation_in(compared) if compared and len(compared) == len(self._cases) else None

    def fix(self, is_explained: bool) -> Fix | None:
        """One small edit that mends the answer. Where a known mistake explains it, far-fetched ones are not tried."""
        if not self._has_run or self.runner.lesson.answers[self.found.verdict.answer] == "value":
            return None
        return Search(self.found, self.checks, self.runner, self.suite).fix(POSSIBLE if is_explained else UNLIKELY)

    def tell(self, advice: Advice) -> None:
        """Put `advice` into the verdict, and lead with the failure that best explains the loss."""
        said = [Explanation(mistake.name, mistake.hint) for mistake in advice.recognition.mistakes]
        if advice.relation and not said:
            said.append(Explanation(advice.relation.name, advice.relation.hint))
        lead = _lead(self.found.failed, needs_a_name=not said and not advice.fix)
        self._put_first(lead)

        # An error speaks for itself where nothing else does, and a rule for every answer always does.
        for finding, failure in self.found.failed:
            is_all_there_is = finding is lead and not said
            if failure.mistake and (is_all_there_is or not finding.is_course_check):
                said.append(Explanation(failure.mistake, failure.hint))
            elif failure.hint and is_all_there_is:
                said.append(Explanation(hint=failure.hint))
        if not said and not advice.fix:
            said = self._unused_parameters()[:1]

        verdict = self.found.verdict
        verdict.mistake, verdict.hint = said[0] if said else Explanation()
        verdict.second_mistake, verdict.second_hint = said[1] if len(said) > 1 else Explanation()
        verdict.fix = advice.fix

    def _put_first(self, lead: Finding) -> None:
        """Move a failed finding to the front, and its failure with it."""
        failed = sorted(self.found.failed, key=lambda each: each.finding is not lead)
        self.found.failures = [each.failure for each in failed]
        self.found.verdict.findings.sort(key=lambda finding: finding is not lead)

    def _unused_parameters(self) -> list[Explanation]:
        """An explanation for each parameter that the answer's last definition never reads."""
        if not self._has_run:
            return []
        answer = self.found.verdict.answer
        versions = [step.statement for step in self.runner.reading.own_steps(answer) if answer in step.statement.binds]
        unread = Code(versions[-1].text, set()).unread if versions else []
        return [
            Explanation(f"Never uses `{name}`", f"Your code never reads `{name}`. What is it there for?")
            for name in self.runner.lesson.parameters.get(answer, [])
            if name in unread
        ]

    @property
    def _has_run(self) -> bool:
        return not self.found.verdict.could_not_run

    @property
    def _cases(self) -> list[Failure]:
        """The failure on each case of the course's checks."""
        failures = [failure for finding, failure in self.found.failed if finding.is_course_check]
        return [case for failure in failures for case in failure.cases.values() or [failure]]


def _lead(failed: list[Failed], needs_a_name: bool) -> Finding:
    """The failure that best explains the loss. If `needs_a_name`, one that names its own mistake is better."""
    first = failed[0].finding
    if not first.is_course_check:  # A rule for every answer comes first only where it causes the rest.
        return first
    fails_in_the_main = any(each.finding.group == "main" for each in failed)

    def drawbacks(each: Failed) -> tuple[bool, bool, bool, bool, float]:
        finding, failure = each
        is_a_side_issue = fails_in_the_main and finding.group == "edge"
        lacks_a_name = needs_a_name and not failure.mistake
        is_long = len(finding.call + finding.problem) > LONG
        rarity = -round(failure.share_of_cases, 1)
        return is_a_side_issue, lacks_a_name, is_long, finding.group != "main", rarity

    return min(failed, key=drawbacks).finding

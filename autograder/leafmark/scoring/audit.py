"""Proving the checks: stubs earn nothing, right answers everything, and each known mistake is caught and named."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..course.assignment import Assignment
from ..course.settings import Settings
from ..errors import LeafmarkError
from ..sandbox.proof import NotConfined
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import slice_of
from ..selfcheck.program.statements import statements
from .pool import Pool, Track, untracked
from .result import Result
from .samples import Sample, known_mistakes, read_samples

if TYPE_CHECKING:
    from .scorer import Scorer

REFERENCE = Sample("the reference answers", "")
STUBS = Sample("the untouched stubs", "")


@dataclass
class Audit:
    right: int = 0
    right_passed: int = 0
    wrong: int = 0
    caught: int = 0
    named: int = 0
    mended: int = 0  # Those without a name for which one small edit was found.
    problems: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        right = f"{self.right_passed} of {self.right} right answers earn full marks"
        mended = f" One small edit explains {self.mended} more." if self.mended else ""
        return f"{right}; {self.caught} of {self.wrong} wrong ones are caught, and {self.named} named.{mended}"


def audit(
    assignment: Assignment,
    settings: Settings,
    seeds: list[str],
    extra: Path | None = None,
    track: Track = untracked,
) -> Audit:
    """`extra` holds more answers, in `right/` and `wrong/`. Those need not be named."""
    own = [STUBS, REFERENCE, *read_samples(assignment.checks / "right", assignment), *known_mistakes(assignment)]
    samples = list(own)
    for kind in ("right", "wrong") if extra else ():
        samples += read_samples(Path(str(extra), kind), assignment)
    # Naming and the cost to other functions are judged once; the other seeds only test for luck.
    jobs = [(sample, seed, seed == seeds[0]) for seed in seeds for sample in samples]
    tally = Audit()
    with closing(Pool(assignment, settings, seeds[0], score_sample, jobs)) as pool:
        for (sample, seed, thorough), result in track(pool, len(jobs)):
            found = _judge(sample, result, tally, thorough and sample in own) if result else ["it ended its worker"]
            where = sample.label + (f" (seed {seed})" if not thorough else "")
            tally.problems += [f"{where}: {problem}" for problem in found]
    tally.problems.sort()
    return tally


def prove_reference(assignment: Assignment, settings: Settings, seed: str) -> None:
    """Raise unless the reference answers pass. They are the course's own code, so confinement is optional."""
    try:
        with closing(Pool(assignment, settings, seed, score_sample, [(REFERENCE, seed, True)])) as pool:
            [(_, result)] = pool
    except NotConfined:
        return prove_reference(assignment, replace(settings, unconfined=True), seed)
    if problems := _judge(REFERENCE, result, Audit(), False) if result else ["it ended its worker"]:
        raise LeafmarkError(
            f"source/{assignment.name}/{assignment.notebook.name} was not built, because a reference answer "
            "fails its own checks, or a check is at fault. Mend the cell or the check.\n" + "\n".join(problems[:3])
        )


def score_sample(scorer: "Scorer", job: tuple[Sample, str, bool]) -> Result:
    sample, scorer.suite.seed, thorough = job
    assignment = scorer.assignment
    if sample == STUBS:
        return scorer.score(Program(assignment.lesson, assignment.released_cells))
    program = assignment.program(sample.source)
    if thorough:
        return scorer.score(program)
    own = {name for statement in statements(sample.source) for name in statement.binds}
    touched = [name for name in assignment.lesson.answers if own & {name, *slice_of(program).reaches(name)}]
    return scorer.score(program, [sample.answer] if sample.answer else touched, quick=True)


def _judge(sample: Sample, result: Result, tally: Audit, strict: bool) -> list[str]:
    verdicts = {name: exercise.verdict for name, exercise in result.exercises.items()}
    problems = [f"the check {name} is at fault: {why}" for name, why in result.faults.items()]
    # No stand-in can be a base class, so a mistake in one holds those that derive from it.
    heirs = {name for name, why in result.review.items() if why.startswith(f"It derives from {sample.answer},")}
    if not problems:
        problems += [f"{name} is held for review: {why}" for name, why in result.review.items() if name not in heirs]
    if sample == STUBS:
        return problems + [f"{name} counts as started" for name, v in verdicts.items() if v.outcome != "not_started"]
    innocent = [verdict for name, verdict in verdicts.items() if name not in {sample.answer, *heirs}]
    problems += [f"the cell {v.answer} lost marks\n{v.text()}" for v in innocent if v.outcome != "passed"]
    if sample == REFERENCE and strict:
        # A value has no rules of its own, and is right or wrong as a whole.
        coded = [v for v in innocent if any(finding.check == "arguments" for finding in v.findings)]
        bare = [v.answer for v in coded if not any(finding.group == "main" for finding in v.findings)]
        problems += [
            f"{name} has no check marked `main`, so a hard-coded answer could earn most marks" for name in bare
        ]
    if not sample.answer:
        tally.right += 1
        tally.right_passed += not result.review and all(verdict.outcome == "passed" for verdict in innocent)
        return problems
    verdict = verdicts[sample.answer]
    tally.wrong += 1
    tally.caught += verdict.outcome != "passed"
    tally.named += bool(verdict.mistake)
    tally.mended += bool(verdict.fix and not verdict.mistake)
    if verdict.outcome == "passed":
        problems.append("it earns full marks")
    elif strict and verdict.mistake != sample.mistake:
        named = f"named {verdict.mistake!r}" if verdict.mistake else "not named: no probe tells it from all others"
        problems.append(f"it is caught, but {named}")
    return problems

"""Proving the checks: stubs earn nothing, right answers everything, and each known mistake is caught and named."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..course.assignment import Assignment
from ..course.settings import Settings
from ..errors import LeafmarkError
from ..sandbox.proof import NotConfined
from ..selfcheck.judge.verdict import Kind, Verdict
from ..selfcheck.program.program import Program
from ..selfcheck.program.readings import slice_of
from ..selfcheck.program.statements import statements
from .pool import Pool, Track, untracked
from .result import Result
from .review import on_a_failed_base
from .samples import Sample, known_mistakes, read_samples

if TYPE_CHECKING:
    from .scorer import Scorer

REFERENCE = Sample("the reference answers", "")
STUBS = Sample("the untouched stubs", "")


class SampleJob(NamedTuple):
    """One sample to mark under one seed."""

    sample: Sample
    seed: str
    in_full: bool  # Otherwise only the answers that the sample touches are marked, and only as pass or fail.


@dataclass
class Audit:
    """How many samples were marked as they should be, and what went wrong with the others."""

    right: int = 0
    right_passed: int = 0
    wrong: int = 0
    caught: int = 0
    named: int = 0
    mended: int = 0  # Those without a name for which one small edit was found.
    problems: list[str] = field(default_factory=list)

    def count(self, sample: Sample, result: Result) -> None:
        verdicts = _verdicts(result)
        if sample.answer:
            verdict = verdicts[sample.answer]
            self.wrong += 1
            self.caught += verdict.outcome != "passed"
            self.named += bool(verdict.mistake)
            self.mended += bool(verdict.fix and not verdict.mistake)
        elif sample != STUBS:
            self.right += 1
            self.right_passed += not result.review and all(each.outcome == "passed" for each in verdicts.values())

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
    """Mark every sample under each seed. `extra` holds more, in `right/` and `wrong/`, which need not be named."""
    own = [STUBS, REFERENCE, *read_samples(assignment.checks / "right", assignment), *known_mistakes(assignment)]
    samples = list(own)
    if extra:
        samples += read_samples(Path(extra, "right"), assignment) + read_samples(Path(extra, "wrong"), assignment)
    # Naming and the cost to other answers are judged once; the other seeds only test for luck.
    jobs = [SampleJob(sample, seed, in_full=seed == seeds[0]) for seed in seeds for sample in samples]
    tally = Audit()
    with closing(Pool(assignment, settings, seeds[0], score_sample, jobs)) as pool:
        for job, result in track(pool, len(jobs)):
            if result:
                tally.count(job.sample, result)
            problems = _problems(job.sample, result, strict=job.in_full and job.sample in own)
            where = job.sample.label if job.in_full else f"{job.sample.label} (seed {job.seed})"
            tally.problems += [f"{where}: {problem}" for problem in problems]
    tally.problems.sort()
    return tally


def prove_reference(assignment: Assignment, settings: Settings, seed: str) -> None:
    """Raise unless the reference answers pass. They are the course's own code, so confinement is optional."""
    job = SampleJob(REFERENCE, seed, in_full=True)
    try:
        with closing(Pool(assignment, settings, seed, score_sample, [job])) as pool:
            [(_, result)] = pool
    except NotConfined:
        return prove_reference(assignment, replace(settings, unconfined=True), seed)
    if problems := _problems(REFERENCE, result, strict=False):
        raise LeafmarkError(
            f"source/{assignment.name}/{assignment.notebook.name} was not built, because a reference answer "
            "fails its own checks, or a check is at fault. Mend the cell or the check.\n" + "\n".join(problems[:3])
        )


def score_sample(scorer: "Scorer", job: SampleJob) -> Result:
    """A worker's task: mark the lesson with one sample laid over it."""
    sample, assignment = job.sample, scorer.assignment
    scorer.suite.seed = job.seed
    if sample == STUBS:
        return scorer.score(Program(assignment.lesson, assignment.released_cells))
    program = assignment.program(sample.source)
    if job.in_full:
        return scorer.score(program)
    return scorer.score(program, [sample.answer] if sample.answer else _touched(sample, program), quick=True)


def _touched(sample: Sample, program: Program) -> list[str]:
    """The answers that `sample` defines, and those that call one of them."""
    defined = {name for statement in statements(sample.source) for name in statement.binds}
    reading = slice_of(program)
    return [name for name in program.lesson.answers if defined & {name, *reading.reaches(name)}]


def _problems(sample: Sample, result: Result | None, strict: bool) -> list[str]:
    """What is amiss in how `sample` was marked. If `strict`, mistakes need their names, and code a main check."""
    if result is None:
        return ["it ended its worker"]
    verdicts = _verdicts(result)
    problems = [f"the check {name} is at fault: {why}" for name, why in result.faults.items()]
    # No stand-in can be a base class, so a mistake in one holds those that derive from it.
    heirs = {name for name, why in result.review.items() if why == on_a_failed_base(sample.answer)}
    if not problems:
        problems += [f"{name} is held for review: {why}" for name, why in result.review.items() if name not in heirs]
    if sample == STUBS:
        return problems + [f"{name} counts as started" for name, v in verdicts.items() if v.outcome != "not_started"]
    innocent = [verdict for name, verdict in verdicts.items() if name not in {sample.answer, *heirs}]
    problems += [f"the cell {v.answer} lost marks\n{v.text()}" for v in innocent if v.outcome != "passed"]
    if sample == REFERENCE and strict:
        bare = [verdict.answer for verdict in innocent if _lacks_a_main_check(verdict)]
        problems += [
            f"{name} has no check marked `main`, so a hard-coded answer could earn most marks" for name in bare
        ]
    if sample.answer:
        problems += _problems_with_a_mistake(sample, verdicts[sample.answer], strict)
    return problems


def _problems_with_a_mistake(sample: Sample, verdict: Verdict, must_be_named: bool) -> list[str]:
    if verdict.outcome == "passed":
        return ["it earns full marks"]
    if must_be_named and verdict.mistake != sample.mistake:
        named = f"named {verdict.mistake!r}" if verdict.mistake else "not named: no probe tells it from all others"
        return [f"it is caught, but {named}"]
    return []


def _lacks_a_main_check(verdict: Verdict) -> bool:
    """Whether it is about code that has no main check. A value needs none: it is right or wrong as a whole."""
    is_code = any(finding.kind is Kind.ARGUMENTS for finding in verdict.findings)
    return is_code and not any(finding.group == "main" for finding in verdict.findings)


def _verdicts(result: Result) -> dict[str, Verdict]:
    return {name: exercise.verdict for name, exercise in result.exercises.items()}

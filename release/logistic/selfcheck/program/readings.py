"""The ways to run a program. An answer is right if it is right in any of them.

The *slice* holds only the statements that the answers are seen to depend on, so experiments and plots take no time.
It is a short cut. The others hold all of the student's statements up to some place, as a kernel would have run them.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .dependencies import LOOKS_UP_NAMES, Dependencies, Origin, Step
from .program import Program, latest

MOST_PLACES = 4  # At which one answer is tried, besides the end.
Place = tuple[float, float]  # A cell, and a line in it. Either is infinite for the end.
THE_END: Place = (math.inf, 0)


@dataclass(frozen=True, eq=False)
class Reading:
    """The steps of a program that one way of running it runs."""

    program: Program
    steps: list[Step]
    stops_at_errors: bool = False  # As in a kernel. Most readings go on, since a statement may fail only here.

    @cached_property
    def dependencies(self) -> Dependencies:
        return self.program.dependencies_among(self.steps, with_lesson=True)

    @property
    def lesson_variables(self) -> list[str]:
        """The lesson's variables that are made for the student's statements to read, and gone before the checks run."""
        bound = [step for step in self.steps if step.statement.kind != "import"]
        last_binder = {name: step for step in bound for name in step.statement.binds}
        kept = {name for step in bound if step.origin is Origin.READ_ONLY for name in step.statement.binds}
        return sorted(name for name, step in last_binder.items() if step.origin is Origin.LESSON and name not in kept)

    def own_steps(self, answer: str) -> list[Step]:
        """The student's statements that are seen to make `answer`, without their imports."""
        found = self.dependencies.steps_for([answer])
        return [step for step in found if not step.is_given and step.statement.kind != "import"]

    def own_code(self, answer: str) -> list[Step]:
        """`own_steps` without replaced definitions, and without the written files that the answer does not import."""
        used = self.dependencies.names_for([answer])
        steps = latest(self.own_steps(answer))
        return [step for step in steps if not step.statement.file or step.statement.binds & used]

    def reaches(self, answer: str) -> list[str]:
        """The earlier answers that `answer` may call."""
        names = self._bearing_on(answer)
        return [name for name in self.program.lesson.before(answer) if names is None or name in names]

    def essence(self, answer: str) -> list[Step]:
        """The steps that can bear on `answer`. Two readings with the same essence give the same answer."""
        names = self._bearing_on(answer)
        if names is None:
            return self.steps
        return [step for step in self.steps if not step.statement.is_plain or step.statement.binds & names]

    def _bearing_on(self, answer: str) -> set[str] | None:
        """The names that the answer, or a statement with effects of its own, depends on. None means all."""
        with_effects = [step.statement for step in self.steps if not step.statement.is_plain]
        names = self.dependencies.names_for([answer, *(name for each in with_effects for name in each.uses)])
        return None if names & LOOKS_UP_NAMES else names


def slice_of(program: Program) -> Reading:
    return Reading(program, program.steps_for(program.lesson.answers))


def readings(answer: str, shared_slice: Reading) -> list[Reading]:
    """The readings that may each give another version of `answer`, the likeliest to be right first."""
    program = shared_slice.program
    at_checks = [_kernel(program, answer, place) for place in _places(program, answer)]
    at_end = _kernel(program, answer, THE_END)
    found = [shared_slice, *at_checks, at_end]
    if at_checks and at_checks[0].own_steps(answer) != shared_slice.own_steps(answer):
        found.insert(0, at_checks[0])  # Something further down changes it, which is usually an experiment.
    distinct: dict[tuple[Step, ...], Reading] = {}
    for reading in found:
        distinct.setdefault(tuple(reading.essence(answer)), reading)
    kernels = [reading for reading in [*at_checks[:1], at_end] if _may_stop_short(reading, answer)]
    return [*distinct.values(), *(replace(reading, stops_at_errors=True) for reading in kernels)]


def _may_stop_short(reading: Reading, answer: str) -> bool:
    """Whether an error could keep a later statement of its cell from changing what the answer depends on."""
    own = reading.own_steps(answer)
    bound = Counter(name for step in own for name in step.statement.binds)
    changes = [step for step in own if step.statement.alters or any(bound[name] > 1 for name in step.statement.binds)]
    risks = [step for step in reading.steps if not step.statement.is_plain]
    return any(risk.cell == change.cell and risk.place < change.place for risk in risks for change in changes)


def _places(program: Program, answer: str) -> Sequence[Place]:
    """Where the answer is checked, then the end of each cell that defines a version which is never checked."""
    versions = [step.place for step in program.steps if answer in step.statement.binds]
    if program.live or not versions:
        return []
    checks = [place for place in program.self_checks[answer] if place > versions[0]]
    checks = checks[: MOST_PLACES - 1]
    checked_cells = set()
    for check_place in checks:
        cell, _line = max(version for version in versions if version < check_place)
        checked_cells.add(cell)
    unchecked_cells = {step.cell for step in program.definitions(answer)} - checked_cells
    ends_of_cells = [(cell, math.inf) for cell in sorted(unchecked_cells, reverse=True)]
    return [*checks, *ends_of_cells][:MOST_PLACES]


def _kernel(program: Program, answer: str, place: Place) -> Reading:
    """The student's statements before `place`, with what they need of the course's."""
    before = [step for step in program.ordered if step.place < place]
    own = [step for step in before if not step.is_given]
    dependencies = program.dependencies_among(before)
    chosen = {*own, *dependencies.steps_for(name for step in own for name in step.statement.uses)}
    # The lesson's data is slow to load, so it is there only for the statements that the answer depends on.
    feeding = [step for step in dependencies.steps_for([answer]) if _read_at_once(step)]
    if program.lesson.answers[answer] == "value":
        wanted = {answer}
    else:
        read = {name for step in feeding for name in _read_at_once(step)}
        wanted = read.intersection(program.lesson.variables)
    if wanted:
        with_lesson = program.dependencies_among(before, with_lesson=True)
        chosen.update(with_lesson.steps_for(wanted, read_at=feeding[-1] if feeding else None))
    return Reading(program, program.completed(chosen))


def _read_at_once(step: Step) -> frozenset[str]:
    """The names that it may read as it runs. A definition reads its defaults then, but not what its body needs."""
    statement = step.statement
    return statement.uses if statement.kind == "other" else statement.evaluates

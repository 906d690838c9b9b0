"""When an answer's failure may not be the student's fault, so that a person must mark it."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..selfcheck.foresight import NEWER_NAMES
from ..selfcheck.judge.judging import Judgement
from ..selfcheck.judge.verdict import Kind
from ..selfcheck.program.cells import Cell
from ..selfcheck.program.dependencies import Dependencies
from ..selfcheck.program.effects import MAKES_GENERATOR, SEEDS
from ..selfcheck.program.program import RUNS_FILE, Program
from ..selfcheck.program.readings import Reading
from ..selfcheck.program.statement import Statement
from ..selfcheck.program.strays import misnamed
from ..selfcheck.remote.explaining import IN_PARALLEL, undefined_name
from ..selfcheck.remote.failure import Failure
from ..selfcheck.remote.libraries import COMPUTING, SHOWING, root_of
from ..selfcheck.remote.reply import Reply
from ..selfcheck.stamps import passed_at_home

# What Python and NumPy say about code that was written for another of their versions.
OF_ANOTHER_VERSION = re.compile(
    r"module '[\w.]+' has no attribute|cannot import name|No module named|unexpected keyword|invalid keyword"
    r"|takes no keyword|'numpy\.\w+' object has no attribute|only 0-dimensional arrays"
)
# What an older Python makes of f-strings with their own quotes inside, t-strings, and type parameters and aliases.
NEWER_SYNTAX = re.compile(r"""\bf-string|\bf(["']).*\{[^}]*\1|\bt["']|^\s*((def|class) \w+\[|type \w+.*=)""", re.M)
TAKES_ONE_NUMBER = re.compile(r"\b(float|int)\(")
REMOVED_FROM_NUMPY = re.compile(
    r"was removed|was a deprecated alias|module 'numpy' has no attribute '(in1d|trapz|product|alltrue|sometrue)'"
    r"|unexpected keyword argument '(interpolation|newshape)'"
)


@dataclass(frozen=True)
class SavedRuns:
    """What a saved notebook says of its runs on the student's machine. Any of it may be forged."""

    cells: list[Cell] = field(default_factory=list)
    python: tuple[int, ...] = ()


def reason_for_review(found: Judgement, readings: list[Reading], saved: SavedRuns) -> str:
    """Why a person must mark an answer that failed in each of `readings`. Empty if the mark is safe."""
    answer, program = found.verdict.answer, readings[0].program
    replies = [failure.call.reply for failure in found.failures if failure.call]
    meant = misnamed(program, answer) if found.verdict.failures[0].kind is Kind.NAME else None
    if meant:
        return f"It seems to be named `{meant.name}` instead of `{answer}`. It may be right but for that."
    if found.verdict.failures[0].kind is Kind.SYNTAX and _is_made_otherwise(answer, program):
        return "Its definition has a syntax error, but another statement makes it too. That one may be right."
    reasons = [reason for failure in found.failures for reason in _not_reproduced(answer, failure, program)]
    reasons += _other_version(answer, replies, program, saved.python)
    if borrowed := on_a_borrowed_object(found):
        reasons.append(borrowed)
    if _fails_in_public(found) and any(_passed_at_home(answer, reading, saved) for reading in readings):
        reasons.append("Its saved self-check passed for this very code, but it fails a public check here.")
    return reasons[0] if reasons else ""


def on_a_borrowed_object(found: Judgement) -> str:
    """A reason for review if a failing call shared an object with a stand-in.

    A stand-in's plain values are exact, but its objects are in another process.
    """
    if any(call.borrows for failure in found.failures for call in failure.calls):
        return "It fails while sharing an object with the stand-in for an earlier answer. That may be the only cause."
    return ""


def on_a_failed_base(base: str) -> str:
    """The reason for review of a class whose `base` class fails: no stand-in can be a base class."""
    return f"It derives from {base}, which fails. It may be right but for that."


def after_other_draws(answer: str, reading: Reading, reference: Reading) -> str:
    """A reason for review if a value draws from the same generator as an earlier one that was worked out differently.

    How the first one draws decides which numbers the second gets.
    """
    kinds = reference.program.lesson.answers
    if kinds[answer] != "value":
        return ""
    for name in reference.program.lesson.before(answer):
        shares_chance = kinds[name] == "value" and _seeds_behind(name, reference) & _seeds_behind(answer, reference)
        draws = any(name in step.statement.binds and step.statement.acts for step in reference.own_steps(answer))
        if shares_chance and draws and _code_of(name, reading) != _code_of(name, reference):
            return f"Its random numbers depend on how {name} draws its own. It may be right but for that."
    return ""


def _is_made_otherwise(answer: str, program: Program) -> bool:
    """Whether a valid statement gives the name a value without needing it, as `gini = partial(impurity, 2)` does."""
    binders = [step.statement for step in program.steps if answer in step.statement.binds]
    return any(binder.uses and answer not in binder.uses for binder in binders)


def _seeds_behind(answer: str, reading: Reading) -> set[str]:
    """The lesson's statements that seed or make a generator which `answer` depends on."""
    texts = {step.statement.text for step in reading.dependencies.steps_for([answer]) if step.is_given}
    return {text for text in texts if SEEDS.search(text) or MAKES_GENERATOR.search(text)}


def _code_of(answer: str, reading: Reading) -> list[str]:
    return [step.statement.text for step in reading.own_steps(answer)]


def _not_reproduced(answer: str, failure: Failure, program: Program) -> Iterator[str]:
    """The reasons to think that the grader did not give the answer what a kernel would have."""
    reply = failure.call.reply if failure.call else Reply()
    library = root_of(reply.reached)
    if library in SHOWING:
        yield f"It reads a value from {library}, which the grader only imitates."
    elif library and library not in COMPUTING:
        name = library if any(library in step.statement.text for step in program.steps) else "a module"
        yield f"It needs {name}, which may be a forbidden library, or the student's file that was not handed in."
    if any(call.reply.guessed for call in failure.calls):
        yield "It tests something that a library gives, at which the grader can only guess."
    if "only 0-dimensional arrays" in reply.error_text and TAKES_ONE_NUMBER.search(failure.line):
        yield "It makes a number of an array, which an older NumPy allows if that has one entry."
    if failure.mistake == IN_PARALLEL:
        yield "It works in several processes (n_jobs or a pool), which the grader does not allow. It may be right."
    if reply.stopped == "loading":
        yield "The notebook's own statements take too long to run."
    missing = answer if reply.stopped == "undefined" else undefined_name(reply)
    if any(missing in step.statement.binds for step in program.stopped):
        yield f"The statement that makes {missing} did not finish here."
    elif any(step in program.stopped and not program.is_experiment(step) for step in program.steps_for([answer])):
        yield "A statement that it depends on did not finish here."
    if (missing and _runs_a_file(program)) or "raised FileNotFoundError" in str(failure):
        yield "It may need a file of the student's own, which the grader does not have."


def _runs_a_file(program: Program) -> bool:
    """Whether a statement runs code that the grader has not read, and that could define any name."""
    statements = [step.statement for step in program.steps]
    return any(RUNS_FILE.fullmatch(statement.text) or "exec" in statement.uses for statement in statements)


def _other_version(answer: str, replies: list[Reply], program: Program, python: tuple[int, ...]) -> Iterator[str]:
    """The reasons to think that the answer was written for another version of Python or NumPy."""
    ours = sys.version_info[:2]
    versions = f"The notebook was saved under Python {'.'.join(map(str, python))}, and {ours[0]}.{ours[1]} graded it."
    needed = program.dependencies.names_for([answer])
    broken = [step.statement for step in program.broken if step.statement.binds & needed]
    if python > ours and broken:
        yield f"{versions} Its syntax error may be newer syntax."
    if not python and _looks_newer(broken, replies):  # Neither a script nor Colab records the version.
        yield f"It seems to be written for a newer Python than {ours[0]}.{ours[1]}, which graded it."
    imported = {name for step in program.steps if step.statement.kind == "import" for name in step.statement.binds}
    for reply in replies:
        is_library_error = OF_ANOTHER_VERSION.search(reply.error_text) or undefined_name(reply) in imported
        if python > ours and (is_library_error or reply.error_type == "SyntaxError"):
            yield f"{versions} Its {reply.error_type} may come from that, or from another NumPy."
        if REMOVED_FROM_NUMPY.search(reply.error_text):
            yield "It uses something that an older NumPy had."


def _looks_newer(broken: list[Statement], replies: list[Reply]) -> bool:
    """Whether these syntax errors, or the errors of these calls, are what a newer Python's features would cause."""
    lacks_a_name = any(f"'{name}'" in reply.error_text for reply in replies for name in NEWER_NAMES)
    return lacks_a_name or any(NEWER_SYNTAX.search(f"{each.error}\n{each.text}") for each in broken)


def _fails_in_public(found: Judgement) -> bool:
    """Whether it breaks a rule that the self-check tries too."""
    return any(finding.group == "public" or not finding.is_course_check for finding in found.verdict.failures)


def _passed_at_home(answer: str, reading: Reading, saved: SavedRuns) -> bool:
    """Whether a saved card says that this very code passed. Code that is not Python here counts: it may be there."""
    program = reading.program
    last_cell = max((step.cell for step in reading.steps), default=0)
    broken = [step for step in program.broken if step.cell <= last_cell or answer in step.statement.binds]
    steps = sorted([*(step for step in reading.steps if not step.is_given), *broken], key=lambda step: step.place)
    return passed_at_home(answer, Dependencies(steps, program.lesson.answers).steps_for([answer]), saved.cells)

"""One run of an answer's checks, with the rules that hold for every function and class."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ..program.lesson import Lesson
from ..program.program import Program
from ..program.strays import misnamed, unindented
from ..remote.calls import Call, hangs_in
from ..remote.explaining import explain_library, quote_line
from ..remote.failure import Failure
from ..remote.libraries import SHOWING, in_words, root_of
from ..remote.runner import Runner
from .examples import example, printed_in
from .verdict import Finding, Kind, State, Verdict
from .wording import show

if TYPE_CHECKING:
    from .suite import Check

RunCheck = Callable[["Check", Runner], Failure | None]
KEEPS_ARGUMENTS = "It leaves its arguments as they were."
INDEPENDENT = "No result depends on an earlier call."


class Tested(NamedTuple):
    """One rule while an answer is being judged. `summary` writes the failure into the finding."""

    finding: Finding
    failure: Failure | None

    @property
    def has_passed(self) -> bool:
        return self.finding.state == "passed" and not self.failure


class Failed(NamedTuple):
    """A broken rule: as it is told and stored, and with the calls and values behind it."""

    finding: Finding
    failure: Failure


@dataclass
class Judgement:
    """A verdict with its evidence, which is not stored."""

    verdict: Verdict
    failures: list[Failure] = field(default_factory=list)  # One for each failed finding, if the answer ran.

    @property
    def failed(self) -> list[Failed]:
        return [Failed(*pair) for pair in zip(self.verdict.failures, self.failures, strict=True)]


def unrunnable(program: Program, answer: str) -> Verdict | None:
    """The verdict on an answer that is blank, or is not Python. None if it can be run."""
    if not program.started(answer):
        return _astray(program, answer) or Verdict(answer, "not_started")
    broken = program.syntax_error(answer)
    if broken and not program.can_run(answer):
        line = quote_line(broken, broken.error_line)
        finding = Finding(Kind.SYNTAX, "Its cell is valid Python.", "main", "failed", problem=broken.error, line=line)
        return Verdict(answer, "wrong", [finding], "Syntax error")
    return None


def _astray(program: Program, answer: str) -> Verdict | None:
    """The verdict on work that was meant as the answer, but does not define it."""
    if steps := unindented(program, answer):
        problem = f"the code below {answer} starts at the margin, so it is no part of {answer}"
        line = quote_line(steps[1].statement, 1)
        finding = Finding(Kind.SYNTAX, "Its body must be indented.", "main", "failed", problem=problem, line=line)
        return Verdict(answer, "wrong", [finding], "Unindented body", "Select those lines and press Tab.")
    if found := misnamed(program, answer):
        problem, line = f"expected the name {answer}, got {found.name}", quote_line(found.step.statement, 1)
        finding = Finding(Kind.NAME, f"It must be named `{answer}`.", "main", "failed", problem=problem, line=line)
        hint = f"The checks look for exactly that name. Is `{found.name}` meant to be `{answer}`?"
        return Verdict(answer, "wrong", [finding], "Another name", hint)
    return None


def judge(
    answer: str, checks: list["Check"], runner: Runner, run: RunCheck, hangs: int = 2, quick: bool = False
) -> Judgement:
    """Run `checks` in order, until the answer has hung `hangs` times or, if `quick`, has failed once."""
    runner.new_turn()
    results: list[Tested] = []
    made: list[Call] = []
    to_a_library: list[Call] = []  # The first calls that failed a check and asked a library for a value.
    remembers: Failure | None = None
    afresh = False  # Whether each call is made as if it were the first.
    for check in checks:
        finding = Finding(check.name, check.rule, check.group)
        has_failed = any(result.failure for result in results)
        if hangs_in(made) >= hangs or (quick and has_failed):
            finding.state = "not_run"
            results.append(Tested(finding, None))
            continue
        with runner.recording(afresh) as calls:
            failure = run(check, runner)
        made += calls
        if failure and not to_a_library:
            to_a_library = _up_to_a_library(calls)
        stale = _depends_on_earlier_calls(failure, runner) if failure and not afresh else None
        if stale:
            # Judge the other rules without that fault, so that it costs marks once.
            afresh = True
            with runner.recording(afresh):
                failure = run(check, runner)
            remembers = None if failure else stale
        results.append(Tested(finding, failure))
    if to_a_library and not _works_in_the_main(results):
        return _forbidden(answer, to_a_library, runner)
    if runner.lesson.answers[answer] != "value":
        _add_general_rules(results, _changes_arguments(made, runner.lesson), remembers or _overwrites(made))
    return summary(answer, results, runner.lesson)


def summary(answer: str, results: list[Tested], lesson: Lesson) -> Judgement:
    """Write each failure into its finding, with an example to paste, and gather them into a judgement."""
    failures = []
    for finding, failure in results:
        if failure:
            finding.state, finding.problem, finding.line = "failed", str(failure), failure.line
            if failure.calls:
                finding.call, finding.printed = example(failure.calls, lesson), printed_in(failure.calls)
            failures.append(failure)
    verdict = Verdict(answer, "wrong" if failures else "passed", [finding for finding, _ in results])
    if failures:
        verdict.mistake, verdict.hint = failures[0].mistake, failures[0].hint
    return Judgement(verdict, failures)


def _add_general_rules(results: list[Tested], changes: Failure | None, remembers: Failure | None) -> None:
    """Add the two rules that hold for all code: it keeps its arguments, and its calls are independent."""
    # Code that passes nothing has not shown that it keeps these rules.
    state: State = "passed" if any(result.has_passed for result in results) else "not_run"
    # A change to the arguments may be what made the failing calls wrong, and then it is told first.
    failing_calls = [failure.call for _, failure in results if failure and failure.call]
    may_be_the_cause = bool(failing_calls) and all(call.reply.changed for call in failing_calls)
    place = 0 if may_be_the_cause else len(results)
    results.insert(place, Tested(Finding(Kind.ARGUMENTS, KEEPS_ARGUMENTS, "public", state), changes))
    results.append(Tested(Finding(Kind.INDEPENDENT, INDEPENDENT, "public", state), remembers))


def _up_to_a_library(calls: list[Call]) -> list[Call]:
    """The calls that lead to the first one which asked a library that computes for a value, if any did."""
    for index, call in enumerate(calls):
        if call.reply.reached and root_of(call.reply.reached) not in SHOWING:
            return _leading_to(calls, index)
    return []


def _works_in_the_main(results: list[Tested]) -> bool:
    """Whether a main check passes. If so, no library does the answer's work, since none really ran."""
    main = [result for result in results if result.finding.group == "main"]
    # The self-check has no main checks, and goes by its first.
    return any(result.has_passed for result in main or results[:1])


def _forbidden(answer: str, calls: list[Call], runner: Runner) -> Judgement:
    """The judgement on an answer that failed for want of a library's values, so that the library does its work."""
    rule = f"It computes only with {in_words(runner.lesson.allowed)}."
    failure = _after(calls, explain_library(calls[-1].reply, runner.reading))
    return summary(answer, [Tested(Finding(Kind.LIBRARY, rule, "main"), failure)], runner.lesson)


def _changes_arguments(calls: list[Call], lesson: Lesson) -> Failure | None:
    """The failure for the first of `calls` that changed its arguments, if one did."""
    index = next((index for index, call in enumerate(calls) if call.reply.changed), None)
    if index is None:
        return None
    request, changed = calls[index].request, calls[index].reply.changed
    parameters = lesson.parameters.get(calls[index].answer, [])[: len(request.args)]
    numbered = [f"argument {place + 1}" for place in range(len(parameters), len(request.args))]
    arguments = [*parameters, *numbered, *request.kwargs]
    names = " and ".join(name for place, name in enumerate(arguments) if place in changed)
    hint = "Assigning into an array, `+=` and sorting in place all change the caller's array. Where is a copy needed?"
    failure = Failure(
        f"expected {names} to be unchanged afterwards, got different values", hint, "Changes its arguments"
    )
    return _after(_leading_to(calls, index), failure)


def _overwrites(calls: list[Call]) -> Failure | None:
    """The failure for the first of `calls` that changed an earlier call's result, if one did."""
    call = next((call for call in calls if call.reply.overwrote), None)
    if call is None:
        return None
    problem = "expected the result of the call before this one to stay as it was, but this call changed it"
    hint = "It looks as if two calls share one list or array. Is it made inside the function, afresh each time?"
    return _after([call], Failure(problem, hint, "Overwrites an earlier result"))


def _depends_on_earlier_calls(failure: Failure, runner: Runner) -> Failure | None:
    """Make the failing call again as the very first one, and see whether that changes the result."""
    call = failure.call
    if call is None or not call.message or call.reply.is_costly or not call.reply.is_plain:
        return None
    first = runner.again(call)
    then, now = show(first.value, 10**6), show(call.reply.value, 10**6)
    if first.stopped or (then == now and not call.reply.stopped):
        return None
    got = f"got {show(call.reply.value)}" if not call.reply.stopped else str(failure)
    problem = f"expected {show(first.value)}, as on a first call, but after other calls {got}"
    hint = "What outlives a call: a global, a cache, or a list as a default argument?"
    return _after([call], Failure(problem, hint, "Remembers earlier calls"))


def _leading_to(calls: list[Call], index: int) -> list[Call]:
    """That call, after those since an answer itself was last called."""
    start = max((place for place in range(index + 1) if calls[place].answer), default=0)
    return calls[start : index + 1]


def _after(calls: list[Call], failure: Failure) -> Failure:
    """`failure`, with `calls` as those that led to it."""
    failure.calls = calls
    return failure

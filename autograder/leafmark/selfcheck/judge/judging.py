"""One run of a function's checks, with the rules that hold for every function."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..program.program import Program
from ..remote.explaining import explain_library, quote_line
from ..remote.failure import Call, Failure
from ..remote.libraries import SHOWING, in_words, root_of
from ..remote.runner import Runner
from .suite import Check
from .verdict import Finding, State, Verdict
from .wording import show, show_call

RunCheck = Callable[[Check, Runner], Failure | None]
KEEPS_ARGUMENTS = "It leaves its arguments as they were."
INDEPENDENT = "No result depends on an earlier call."


@dataclass
class Judgement:
    verdict: Verdict
    failures: list[Failure] = field(default_factory=list)  # One for each failed finding.


def unrunnable(program: Program, answer: str) -> Verdict | None:
    """The verdict on a function that is blank, or is not Python."""
    if not program.started(answer):
        return Verdict(answer, "not_started")
    if (broken := program.syntax_error(answer)) and not program.definitions(answer):
        line = quote_line(broken, broken.error_line)
        finding = Finding("syntax", "Its cell is valid Python.", "main", "failed", problem=broken.error, line=line)
        return Verdict(answer, "wrong", [finding], "Syntax error")
    return None


def judge(
    answer: str, checks: list[Check], runner: Runner, run: RunCheck, hangs: int = 2, quick: bool = False
) -> Judgement:
    """Run `checks` in order, until the function has hung `hangs` times or, if `quick`, has failed once."""
    runner.new_turn()
    results: list[tuple[Finding, Failure | None]] = []
    remembers = None
    for check in checks:
        finding, failure = Finding(check.name, check.rule, check.group), None
        if runner.hangs >= hangs or (quick and any(failure for _, failure in results)):
            finding.state = "not_run"
        elif failure := run(check, runner):
            if runner.reaching and root_of(runner.reaching.reply.reached) not in SHOWING:
                return _forbidden(answer, runner.reaching, runner)
            if stale := _depends_on_earlier_calls(failure, runner):
                # Judge the other rules without that fault, so that it costs marks once.
                runner.afresh = True
                failure = run(check, runner)
                remembers = remembers or (None if failure else stale)
        results.append((finding, failure))

    # Code that passes nothing has not shown that it keeps these rules.
    passes_some = any(finding.state == "passed" and not failure for finding, failure in results)
    state: State = "passed" if passes_some else "not_run"
    # A change to the arguments may be what made the failing calls wrong, and then it is told first.
    calls = [failure.call for _, failure in results if failure and failure.call]
    place = 0 if calls and all(call.reply.changed for call in calls) else len(results)
    results.insert(place, (Finding("arguments", KEEPS_ARGUMENTS, "public", state), _changes_arguments(runner)))
    results.append((Finding("independent", INDEPENDENT, "public", state), remembers))
    return _summary(answer, results, runner)


def _forbidden(answer: str, call: Call, runner: Runner) -> Judgement:
    """It failed a check for want of a library's values, so that library does its work."""
    rule = f"It computes only with {in_words(runner.program.lesson.allowed)}."
    failure = _from_call(explain_library(call.reply, runner.reading), call)
    return _summary(answer, [(Finding("library", rule, "main"), failure)], runner)


def _summary(answer: str, results: list[tuple[Finding, Failure | None]], runner: Runner) -> Judgement:
    failures = []
    for finding, failure in results:
        if failure:
            finding.state, finding.problem, finding.line = "failed", str(failure), failure.line
            if call := failure.call:
                parameters = runner.program.lesson.parameters.get(call.answer, [])
                finding.call = show_call(call.answer, parameters, call.args, call.kwargs)
            failures.append(failure)
    verdict = Verdict(answer, "wrong" if failures else "passed", [finding for finding, _ in results])
    if failures:
        verdict.mistake, verdict.hint = failures[0].mistake, failures[0].hint
    return Judgement(verdict, failures)


def _changes_arguments(runner: Runner) -> Failure | None:
    if (call := runner.changing) is None:
        return None
    names = [*runner.program.lesson.parameters.get(call.answer, [])[: len(call.args)], *call.kwargs]
    changed = " and ".join(name for index, name in enumerate(names) if index in call.reply.changed)
    hint = "Assigning into an array, `+=` and sorting in place all change the caller's array. Where is a copy needed?"
    problem = f"expected {changed} to be unchanged afterwards, got different values"
    return _from_call(Failure(problem, hint, "Changes its arguments"), call)


def _depends_on_earlier_calls(failure: Failure, runner: Runner) -> Failure | None:
    """Make the failing call again as the very first one, and see whether that changes the result."""
    call = failure.call
    if call is None or runner.afresh or call.reply.stopped not in ("", "raised"):
        return None
    with runner.trial():
        first = runner.send(call.request, afresh=True)
    then, now = show(first.value, 10**6), show(call.reply.value, 10**6)
    if first.stopped or (then == now and not call.reply.stopped):
        return None
    got = f"got {show(call.reply.value)}" if not call.reply.stopped else str(failure)
    problem = f"expected {show(first.value)}, as on a first call, but after other calls {got}"
    hint = "What outlives a call: a global, a cache, or a list as a default argument?"
    return _from_call(Failure(problem, hint, "Remembers earlier calls"), call)


def _from_call(failure: Failure, call: Call) -> Failure:
    failure.call = call
    return failure

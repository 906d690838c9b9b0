"""`pytest` in a released folder: the public checks, on the saved notebook."""

from pathlib import Path

import pytest

from .examine import Examiner
from .judge.suite import Check, Suite, with_checks
from .judge.verdict import Finding, Verdict
from .program.lesson import PUBLIC_CHECKS, saved_lesson
from .saved import saved_program


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(Suite(saved_lesson(), _report))


def _report(suite: Suite) -> None:
    if suite.errors:
        return
    try:
        path, program = saved_program(suite.lesson, Path(__file__).parent.parent)
    except (OSError, ValueError) as error:
        pytest.exit(f"The notebook cannot be read: {error}", returncode=1)
    asked = {answer: checks for answer, checks in suite.checks.items() if checks}  # -k may leave some out.

    def work(quiet: Suite) -> list[Verdict]:
        examiner = Examiner(quiet, program)
        return [examiner.with_hint(answer).verdict for answer in asked]

    # A check runs many times, so that happens in a session of its own, which reports nothing.
    verdicts = with_checks(suite.lesson, [path.parent / PUBLIC_CHECKS], work, "--noconftest")
    for checks, verdict in zip(asked.values(), verdicts, strict=True):
        for check in checks:
            finding = _finding_for(check, verdict, is_last=check is checks[-1])
            text = _failure_text(verdict, finding)
            _log(check.item, f"{text}\n  (in {path.name})" if text else None)


def _finding_for(check: Check, verdict: Verdict, is_last: bool) -> Finding | None:
    """The finding that pytest reports under `check`. None if the answer did not get as far as its checks."""
    own = next((finding for finding in verdict.findings if finding.check == check.name), None)
    general = [finding for finding in verdict.failures if not finding.is_course_check]
    # A rule that holds for every function has no test of its own, so it fails the last one.
    if general and (own is None or (is_last and own.state == "passed")):
        return general[0]
    return own


def _failure_text(verdict: Verdict, finding: Finding | None) -> str:
    """What to say of `finding`: nothing if it passed, itself if it is a further failure, or else the whole verdict."""
    if finding and finding.state == "passed":
        return ""
    if finding and finding.state == "failed" and verdict.outcome == "wrong" and finding != verdict.failures[0]:
        return Verdict(verdict.answer, "wrong", [finding]).text()
    return verdict.text()


def _log(item: pytest.Item, failure: str | None) -> None:
    """Tell pytest how `item` went, as if it had run it."""
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    report = pytest.TestReport(item.nodeid, item.location, {}, "failed" if failure else "passed", failure, "call")
    item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

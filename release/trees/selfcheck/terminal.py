"""`pytest` in a released folder: the public checks, on the saved notebook."""

from pathlib import Path

import pytest

from .examine import Examiner
from .judge.suite import Suite, with_checks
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
        found = {finding.check: finding for finding in verdict.findings}
        general = [finding for finding in verdict.failures if "::" not in finding.check]
        for check in checks:
            finding = found.get(check.name)
            # A rule that holds for every function has no test of its own, so it fails the last one.
            if general and (finding is None or (check is checks[-1] and finding.state == "passed")):
                finding = general[0]
            _log(check.item, verdict, finding, path)


def _log(item: pytest.Item, verdict: Verdict, finding: Finding | None, path: Path) -> None:
    text = None
    if finding is None or finding.state != "passed":
        own = finding and finding.state == "failed" and verdict.outcome == "wrong" and finding != verdict.failures[0]
        text = Verdict(verdict.answer, "wrong", [finding]).text() if finding and own else verdict.text()
        text += f"\n  (in {path.name})"
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    report = pytest.TestReport(item.nodeid, item.location, {}, "failed" if text else "passed", text, "call")
    item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)

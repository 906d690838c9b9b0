"""What the checks found about one answer, and its plain-text form."""

import textwrap
from dataclasses import dataclass, field
from difflib import unified_diff
from enum import StrEnum
from typing import Any, Literal

Group = Literal["main", "public", "edge"]
State = Literal["passed", "failed", "not_run"]
Outcome = Literal["passed", "wrong", "not_started", "waiting"]  # Only the self-check says "waiting".
LONG_CALL = 700  # Letters.
DIFF_HEADER = 3  # Lines.


class Kind(StrEnum):
    """Whose rule a finding is about. For a rule of Leafmark's own, the value is stored as the finding's `check`."""

    COURSE_CHECK = "course check"  # A test in the course's files.
    TEST_CELL = "test cell"  # Of an ordinary nbgrader assignment.
    SYNTAX = "syntax"  # The answer is valid Python.
    NAME = "name"  # It has the name that was asked for.
    DEFINED = "defined"  # Its cell runs. The self-check asks this of an answer without public checks.
    LIBRARY = "library"  # No forbidden library does its work.
    ARGUMENTS = "arguments"  # It leaves its arguments as they were.
    INDEPENDENT = "independent"  # No result depends on an earlier call.
    MACHINE = "machine"  # The grader was able to check it.


OWN_RULES = {kind.value: kind for kind in Kind if kind not in (Kind.COURSE_CHECK, Kind.TEST_CELL)}


@dataclass
class Finding:
    """One rule, and how the answer did on it."""

    check: str  # "file.py::test_name", the name of a test cell, or one of OWN_RULES.
    rule: str  # In the words that the student sees.
    group: Group
    state: State = "passed"
    call: str = ""  # Code that runs in the student's notebook.
    problem: str = ""
    line: str = ""
    printed: str = ""  # By the student's code, in that call.

    @property
    def kind(self) -> Kind:
        """Read from `check`, so that results which any release has stored have one."""
        if "::" in self.check:
            return Kind.COURSE_CHECK
        return OWN_RULES.get(self.check, Kind.TEST_CELL)

    @property
    def is_course_check(self) -> bool:
        return self.kind is Kind.COURSE_CHECK

    @property
    def is_long(self) -> bool:
        """Whether a page should fold the call away."""
        return len(self.call) > LONG_CALL

    def outcome(self) -> str:
        """What came of the call."""
        printed = self.printed and "it printed:\n" + textwrap.indent(self.printed, "    ")
        return "\n".join(part for part in (self.problem, self.line, printed) if part)

    def details(self) -> str:
        return "\n".join(part for part in (self.call, self.outcome()) if part)


@dataclass
class Fix:
    """One small edit with which an answer passes every check."""

    line: int  # In its cell.
    was: str
    now: str
    function: str = ""  # That the line is in.

    @property
    def place(self) -> str:
        return f"line {self.line}" + (f", in `{self.function}`" if self.function else "")

    def shown(self) -> str:
        """Before and after, without the indent that both share."""
        lines = textwrap.dedent(f"{self.was}\n{self.now}").split("\n")
        count = self.was.count("\n") + 1
        changes = unified_diff(lines[:count], lines[count:], n=len(lines))
        return "\n".join(f"{line[0]} {line[1:]}" for line in list(changes)[DIFF_HEADER:])


@dataclass
class Verdict:
    """All that a student is told about one answer. It is stored in result.json."""

    answer: str
    outcome: Outcome
    findings: list[Finding] = field(default_factory=list)
    mistake: str = ""  # Its name, if it was recognised.
    hint: str = ""
    notes: list[str] = field(default_factory=list)
    second_mistake: str = ""
    second_hint: str = ""
    fix: Fix | None = None

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Verdict":
        findings = [Finding(**finding) for finding in data["findings"]]
        data = data | {"findings": findings, "fix": Fix(**data["fix"]) if data.get("fix") else None}
        return cls(**data)

    @property
    def hints(self) -> list[str]:
        return [hint for hint in (self.hint, self.second_hint and f"Also: {self.second_hint}") if hint]

    @property
    def remarks(self) -> list[str]:
        return [*self.hints, *self.notes]

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.state == "failed"]

    @property
    def is_unchecked(self) -> bool:
        """Whether no check of the course's ran. An answer has no public one where that would give it away."""
        return not any(finding.is_course_check for finding in self.findings)

    @property
    def could_not_run(self) -> bool:
        """Whether it is not Python, or leaves its work to a forbidden library."""
        return any(finding.kind in (Kind.SYNTAX, Kind.LIBRARY) for finding in self.failures)

    def headline(self) -> str:
        if self.outcome == "wrong":
            return f"✗ {self.answer}: {self.failures[0].rule}"
        if self.outcome == "passed" and self.is_unchecked:
            return f"● {self.answer}: answered"
        marks = {"passed": "✓ {}: passed", "not_started": "○ {}: not started", "waiting": "… {}: waiting"}
        return marks[self.outcome].format(self.answer)

    def text(self) -> str:
        """The broken promise, the smallest call that shows it, expected and got, then a question."""
        lines = [self.headline()]
        if self.outcome == "wrong":
            lines.append(textwrap.indent(self.failures[0].details(), "    "))
        lines += [f"  {line}" for line in self.remarks]
        if self.fix:
            lines += [f"  One small change mends it, at {self.fix.place}:", textwrap.indent(self.fix.shown(), "    ")]
        return "\n".join(lines)

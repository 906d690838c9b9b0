"""What the checks found about one answer, and its plain-text form."""

import textwrap
from dataclasses import dataclass, field
from difflib import unified_diff
from typing import Any, Literal

Group = Literal["main", "public", "edge"]
State = Literal["passed", "failed", "not_run"]
Outcome = Literal["passed", "wrong", "not_started", "waiting"]  # Only the self-check says "waiting".
LONG_CALL = 700  # Letters.


@dataclass
class Finding:
    """One rule, and how the answer did on it."""

    check: str
    rule: str
    group: Group
    state: State = "passed"
    call: str = ""  # Code that runs in the student's notebook.
    problem: str = ""
    line: str = ""
    printed: str = ""  # By the student's code, in that call.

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
        return "\n".join(f"{line[0]} {line[1:]}" for line in list(changes)[3:])


@dataclass
class Verdict:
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
        """In the self-check, an answer may have no public check, which would give it away."""
        return not any("::" in finding.check for finding in self.findings)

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

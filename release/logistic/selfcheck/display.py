"""The self-check's output: HTML for Jupyter, with a plain-text form."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from .judge.verdict import Finding, Verdict
from .program.lesson import Lesson

COLOURS = {"passed": "#009e73", "wrong": "#d55e00", "not_started": "#888888", "waiting": "#0072b2"}
CAUTION = "#e69f00"


@dataclass
class Card:
    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def prose(text: str) -> str:
    """Text as HTML, with `backticks` as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def note_card(text: str) -> Card:
    return Card(text, _box(COLOURS["not_started"], prose(text)))


def caution_card(headline: str, *lines: str) -> Card:
    body = f"<b>⚠ {prose(headline)}</b>{_remarks(lines)}"
    return Card("\n  ".join([f"⚠ {headline}", *lines]), _box(CAUTION, body))


def verdict_card(verdict: Verdict, stamp: str = "") -> Card:
    body = f"<b>{prose(verdict.headline())}</b>"
    if verdict.outcome == "passed" and verdict.is_unchecked:
        body += ". Only the grader can tell whether it is right."
    elif verdict.outcome == "passed":
        body += f" every public check<span {stamp}></span>"
    if verdict.outcome == "not_started":
        body += ". Write your code in its cell, run that cell, then run this one."
    if verdict.outcome == "wrong":
        body += _failure(verdict.failures[0])
    body += _remarks(verdict.remarks)
    if verdict.outcome == "wrong" and (others := verdict.failures[1:]):
        more = "".join(f"<div>✗ {prose(finding.rule)}</div>{_failure(finding)}" for finding in others)
        body += f'<details style="margin-top:.3em"><summary>{len(others)} more to look at</summary>{more}</details>'
    look = "waiting" if verdict.outcome == "passed" and verdict.is_unchecked else verdict.outcome
    return Card(verdict.text(), _box(COLOURS[look], body))


def progress_card(lesson: Lesson, file: str, verdicts: list[Verdict], stamps: dict[str, str]) -> Card:
    """The card at the end of a lesson: every answer's verdict, and how to submit."""
    passed = sum(verdict.outcome == "passed" for verdict in verdicts)
    source = f"In {file} as last saved" if file else "In the cells that you have run (no saved notebook is here)"
    noun = "functions" if set(lesson.answers.values()) == {"function"} else "answers"
    title = f"{source}, {passed} of {len(verdicts)} {noun} pass the public checks"
    has_unchecked = any(verdict.outcome == "passed" and verdict.is_unchecked for verdict in verdicts)
    title += ", or are answered and have none." if has_unchecked else "."
    closing = [
        "Your marks come from these checks, and from hidden ones that try the same rules on other inputs.",
        "To submit: answer any written question, and save. Then upload the notebook to your course's site, "
        f"or run `nbgrader submit {lesson.name}` if your course uses nbgrader's exchange.",
    ]
    cards = [verdict_card(verdict, stamps[verdict.answer]) for verdict in verdicts]
    bar = f'<div><progress value="{passed}" max="{len(verdicts)}"></progress></div>'
    html = f"<b>{escape(title)}</b>{bar}" + "".join(card.html for card in cards)
    html += "".join(f"<p>{prose(line)}</p>" for line in closing)
    return Card("\n".join([title, *(card.text for card in cards), *closing]), html)


def _box(colour: str, body: str) -> str:
    style = f"border-left:4px solid {colour};background:{colour}14"
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style};padding:.5em .8em;margin:.3em 0">{body}</div>'


def _remarks(lines: Iterable[str]) -> str:
    return "".join(f'<div style="margin-top:.3em">{prose(line)}</div>' for line in lines)


def _failure(finding: Finding) -> str:
    """A failure as HTML. The call has a block of its own, so that it is easy to copy."""
    call = _code(finding.call) if finding.call else ""
    if finding.is_long:
        call = f'<details style="margin:.4em 0 0 1em"><summary>The call, to paste into a cell</summary>{call}</details>'
    return call + _code(finding.outcome())


def _code(text: str) -> str:
    return f'<pre style="margin:.4em 0 .4em 1em;background:none;white-space:pre-wrap">{escape(text)}</pre>'

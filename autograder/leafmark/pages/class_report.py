"""The class report: what to reteach, and who needs attention."""

import os
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from urllib.parse import quote

from ..course.files import PRIVATE, write
from ..gradebook.book import Book
from ..gradebook.standing import Standing
from ..scoring.result import Result
from ..selfcheck.judge.verdict import Finding, Verdict
from .feedback import feedback_page, feedback_pages, write_feedback
from .rendering import render

BANDS = 10


@dataclass
class StudentLine:
    student: str
    link: str
    status: str
    score: float | None
    remark: str
    review: list[str] = field(default_factory=list)


@dataclass
class Mistake:
    answer: str
    name: str
    hint: str
    example: Finding
    is_named: bool
    rows: list[StudentLine] = field(default_factory=list)


class Tally:
    """Keeps counts rather than results, so that a large class needs little memory."""

    def __init__(self) -> None:
        self.rows: list[StudentLine] = []
        self.read = 0  # How many students' code was checked.
        self.shares: list[float] = []  # Of the marks for code.
        self.outcomes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.checks: defaultdict[str, defaultdict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        self.mistakes: dict[tuple[str, str], Mistake] = {}
        self.faults: dict[str, str] = {}

    def add(self, standing: Standing, link: str) -> None:
        result, status = standing.result, standing.status
        remark = standing.problem if status == "needs_attention" else ""
        if result and status == "needs_attention":
            remark = " ".join(result.notes)
        elif result and standing.has_mark:
            remark = result.doubt
        row = StudentLine(standing.who, link, status, standing.score if standing.has_mark else None, remark)
        row.review = standing.review if standing.has_mark else []
        self.rows.append(row)
        if result and result.score is not None and standing.has_mark:
            if not result.review:  # The checks' mark for a held answer is not one to count.
                self.shares.append(result.score / (result.max_score or 1))
            self._add_result(result, row)

    def _add_result(self, result: Result, row: StudentLine) -> None:
        self.faults |= result.faults
        self.read += 1
        for answer, exercise in result.exercises.items():
            outcomes = self.outcomes[answer]  # Made even if held, to keep the lesson's order.
            if answer in result.review:
                continue
            verdict = exercise.verdict
            outcomes[verdict.outcome] += 1
            for finding in verdict.findings:
                rule = f"{finding.rule} (public)" if finding.group == "public" else finding.rule
                self.checks[answer][rule][finding.state] += 1
            if verdict.outcome == "wrong":
                self._add_mistake(verdict, verdict.mistake, verdict.hint, row)
                if verdict.second_mistake:
                    self._add_mistake(verdict, verdict.second_mistake, verdict.second_hint, row)

    def _add_mistake(self, verdict: Verdict, name: str, hint: str, row: StudentLine) -> None:
        example = verdict.failures[0]
        title = name or f"Not recognised; breaks “{example.rule}”"
        new = Mistake(verdict.answer, title, hint, example, bool(name))
        mistake = self.mistakes.setdefault((verdict.answer, title), new)
        mistake.example = min(mistake.example, example, key=lambda finding: len(finding.details()))
        mistake.rows.append(row)


def write_report(book: Book) -> Path:
    tally, name = Tally(), book.assignment.name
    path = book.course.private_folder("reports") / f"{name}.html"
    for student in book.students():
        standing = book.standing(student)
        write_feedback(book, standing)
        pages = [feedback_page(book.course, name, student), *feedback_pages(book, student)]
        links = [os.path.relpath(page, path.resolve().parent) for page in pages if page.exists()]
        tally.add(standing, quote(os.fsencode(links[0])) if links else "")
    bands = Counter(min(int(share * BANDS + 1e-9), BANDS) for share in tally.shares)
    html = render(
        "report.html",
        name=name,
        tally=tally,
        submitted=len(book.submitters()),
        counts=Counter(row.status for row in tally.rows),
        median=median(tally.shares or [0]),
        bands=[bands[band] for band in range(BANDS + 1)],
        # An unrecognised group lumps several mistakes together, so its size says less.
        mistakes=sorted(tally.mistakes.values(), key=lambda mistake: (not mistake.is_named, -len(mistake.rows))),
        held=[row for row in tally.rows if row.review],
        attention=[row for row in tally.rows if row.remark or row.status in ("needs_attention", "not_graded")],
    )
    write(path, html, PRIVATE)
    return path

"""Refusing checks and known mistakes that belong to no answer, since a slip in a name would switch them off."""

import ast
import inspect
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from ..course.assignment import Assignment
from ..errors import LeafmarkError
from ..selfcheck.judge.suite import Suite
from ..selfcheck.program.lesson import PUBLIC_CHECKS


def refuse_strays(assignment: Assignment, suite: Suite) -> None:
    """Raise if a check or a known mistake belongs to no answer, or an answer has no check.

    An answer that has left the notebook is no fault: the checks that need it are taken out of `suite`.
    """
    mistakes = {path: path.stem.partition("--")[0] for path in sorted(assignment.checks.glob("mistakes/*.py"))}
    dropped = _dropped(suite, set(mistakes.values())) - assignment.lesson.answers.keys()
    for checks in suite.checks.values():
        checks[:] = [check for check in checks if dropped.isdisjoint(getattr(check.item, "fixturenames", ()))]

    names = ", ".join(assignment.lesson.answers)
    problems = [
        f"the check {item.path.name}::{item.name} belongs to no answer. Its parameters must name one of: {names}."
        for item in suite.strays
        if dropped.isdisjoint(item.fixturenames)
    ]
    problems += [
        f"mistakes/{path.name} belongs to no answer. Name it <answer>--<anything>.py, with one of: {names}."
        for path, name in mistakes.items()
        if name not in dropped and (name not in assignment.lesson.answers or "--" not in path.stem)
    ]
    problems += [
        f"{name} has no checks. Add one to autograder/checks/{assignment.name}/."
        for name, checks in suite.checks.items()
        if not checks
    ]
    problems += _slips([check.item for checks in suite.checks.values() for check in checks])
    if problems:
        raise LeafmarkError(f"The checks of {assignment.name} are at fault:" + "".join(f"\n  {p}" for p in problems))


def _slips(items: list[Any]) -> Iterator[str]:
    """The problems that pytest lets pass in silence: two checks of one name, and a misspelt `main` mark."""
    for path in sorted({item.path for item in items}):
        names = Counter(getattr(node, "name", "") for node in ast.parse(path.read_bytes()).body)
        for name, count in names.items():
            if count > 1 and name.startswith("test"):
                yield f"{path.name} has two checks called {name}, so the first never runs. Rename one."
    for item in items:
        for mark in item.iter_markers():
            if mark.name != "main" and get_close_matches(mark.name.lower(), ["main"]):
                yield f"the check {item.path.name}::{item.name} is marked {mark.name!r}. Is that a slip for 'main'?"


def _dropped(suite: Suite, in_mistakes: set[str]) -> set[str]:
    """The answers that have left the notebook. Unlike a slip, such a name stands in two kinds of file."""
    kinds: defaultdict[str, set[str]] = defaultdict(set, {name: {"mistake"} for name in in_mistakes})
    for item in suite.strays:
        unknown = [name for name in inspect.signature(item.obj).parameters if name not in suite.fixtures]
        if unknown:
            kinds[unknown[0]].add("public" if item.path.name == PUBLIC_CHECKS else "hidden")
    return {name for name, found in kinds.items() if len(found) > 1}

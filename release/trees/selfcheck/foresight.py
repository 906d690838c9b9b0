"""What works on the student's machine, but may not on the grader's."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator

from .program.dependencies import Step

OLDEST_PYTHON = (3, 11)
NEWER_NAMES = {"sumprod": "math", "fma": "math", "batched": "itertools", "binomialvariate": "random"}
NEWER_NAMES |= {"kde": "statistics", "override": "typing"}


def warnings_for(steps: list[Step], deprecations: list[str]) -> list[str]:
    """A warning for each thing in `steps` that the grader may lack.

    `deprecations` are the messages of the DeprecationWarnings that the steps' functions caused.
    """
    code = "\n".join(step.statement.text for step in steps)
    oldest = ".".join(map(str, OLDEST_PYTHON))
    found = [f"The grader may run Python {oldest}, which lacks {what}." for what in _newer_features(code)]
    found += [f"The grader's libraries may be newer, and refuse this: {text}" for text in deprecations]
    return [f"⚠ {text}" for text in dict.fromkeys(found)]


def _newer_features(code: str) -> Iterator[str]:
    for name, module in NEWER_NAMES.items():
        if re.search(rf"\b{module}\.{name}\b|from {module} import [\w, ]*\b{name}\b", code):
            yield f"`{module}.{name}`"
    try:
        ast.parse(code, feature_version=OLDEST_PYTHON)
    except SyntaxError as error:
        yield f"some of this syntax ({error.msg})"
    else:
        if _nests_quotes(code):
            yield "an f-string's own quotes, or a backslash, inside its braces"


def _nests_quotes(code: str) -> bool:
    """Whether an f-string has its own quotes, or a backslash, in its braces. Only Python 3.12 and later can tell."""
    open_quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        kind = tokenize.tok_name[token.type]
        is_text = kind in ("STRING", "FSTRING_START")
        if is_text and any(quote in token.string or "\\" in token.string for quote in open_quotes):
            return True
        if kind == "FSTRING_START":
            open_quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            open_quotes.pop()
    return False

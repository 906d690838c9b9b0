"""Edits for a wrong or misspelt name, such as `min` for `max`."""

import ast
import builtins
from collections.abc import Iterator
from difflib import SequenceMatcher

from ..code import LIKELY, POSSIBLE, UNLIKELY, Code, Edit
from .swaps import NAMES

ALIKE = 0.5  # The share of two names' letters that match.
MOST_SPELLINGS = 3


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Attribute():
            yield from _for_an_attribute(code, node)
        case ast.Name(name, ast.Load()) if name in code.variables:
            yield from _for_a_variable(code, node)
        case ast.Name(name, ast.Load()) if name in code.known or hasattr(builtins, name):
            yield from _for_a_global(code, node)
        case ast.Name(_, ast.Load()):
            yield from _for_an_undefined_name(code, node)


def _for_an_attribute(code: Code, node: ast.Attribute) -> Iterator[Edit]:
    end = code.end(node)
    for new in NAMES.get(node.attr, []):
        yield Edit(LIKELY, end - len(node.attr.encode()), end, new)
    if code.text(node.value) in ("np.random", "random"):  # A generator may have been passed in, and never used.
        method = "integers" if node.attr == "randint" else node.attr
        for unread in code.unread:
            yield code.put(LIKELY, node, f"{unread}.{method}")


def _for_a_variable(code: Code, node: ast.Name) -> Iterator[Edit]:
    for other in code.variables:
        if other == node.id or (other, node) in code.inside_itself:
            continue
        if other in code.unread:
            yield code.put(LIKELY, node, other)
        else:
            yield code.put(POSSIBLE if _likeness(node.id, other) >= ALIKE else UNLIKELY, node, other)


def _for_a_global(code: Code, node: ast.Name) -> Iterator[Edit]:
    for new in NAMES.get(node.id, []):
        if hasattr(builtins, new):
            yield code.put(LIKELY, node, new)
    if node.id != "np" and not hasattr(builtins, node.id):
        for unread in code.unread:
            yield code.put(LIKELY, node, unread)
    if node.id == "len":
        yield code.put(POSSIBLE, node, "sum")


def _for_an_undefined_name(code: Code, node: ast.Name) -> Iterator[Edit]:
    by_spelling = sorted({*code.variables, *code.known}, key=lambda other: (-_likeness(node.id, other), other))
    for new in [*by_spelling[:MOST_SPELLINGS], f"np.{node.id}", *code.variables]:
        yield code.put(LIKELY, node, new)


def _likeness(name: str, other: str) -> float:
    return SequenceMatcher(None, name, other).ratio()

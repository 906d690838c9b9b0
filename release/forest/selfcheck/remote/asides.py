"""An aside is a statement of the student's that only prints or asserts. What a library gives it does no work."""

import ast
import re
import sys
import traceback
from collections.abc import Mapping
from functools import lru_cache

PRINTS = re.compile(r"print|display|(logging|logger|log)\.\w+")


def is_in_an_aside(sources: Mapping[str, str]) -> bool:
    """`sources` has the student's code, by its name in a traceback."""
    for frame, line in traceback.walk_stack(sys._getframe()):
        if source := sources.get(frame.f_code.co_filename):
            return line in _lines_of_asides(source)
    return False


@lru_cache(maxsize=64)
def _lines_of_asides(source: str) -> set[int]:
    """The lines that hold an aside and no other simple statement."""
    of_asides, of_work = set[int](), set[int]()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and not hasattr(node, "body"):
            lines = of_asides if _is_aside(node) else of_work
            lines.update(range(node.lineno, (node.end_lineno or node.lineno) + 1))
    return of_asides - of_work


def _is_aside(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(function)):
            return bool(PRINTS.fullmatch(ast.unparse(function)))
    return isinstance(statement, ast.Assert)

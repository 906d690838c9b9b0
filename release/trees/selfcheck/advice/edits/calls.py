"""Edits for a needless call, and for an argument that is missing, needless or in the wrong place."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from ..code import LIKELY, POSSIBLE, UNLIKELY, Code, Edit, called
from .swaps import NEEDLESS, REDUCTIONS

MODULES = ("np", "math", "np.linalg")


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.Call):
        yield from _without_the_call(code, node)
        yield from _for_particular_functions(code, node)
        yield from _with_an_unread_variable(code, node)
        yield from _without_a_keyword(code, node)
        for first, second in pairwise(node.args):
            yield code.swapped(POSSIBLE, first, second)


def _without_the_call(code: Code, call: ast.Call) -> Iterator[Edit]:
    name, receiver = called(call), _receiver(code, call)
    if name in NEEDLESS and (receiver or call.args):
        inner = receiver or call.args[0]
        yield code.put(LIKELY, call, code.atom(inner) if isinstance(inner, ast.IfExp) else code.text(inner))
        if name in ("abs", "absolute"):
            yield code.put(LIKELY, call, f"{code.atom(inner)} ** 2")


def _for_particular_functions(code: Code, call: ast.Call) -> Iterator[Edit]:
    """The usual slips with NumPy's and Python's functions, such as a missing axis."""
    name, keywords = called(call), {keyword.arg for keyword in call.keywords}
    only_argument = call.args[0] if len(call.args) == 1 else None
    if name in REDUCTIONS and "axis" not in keywords and isinstance(call.func, ast.Attribute):
        yield code.with_argument(POSSIBLE, call, "axis=0")
        yield code.with_argument(POSSIBLE, call, "axis=1")
    if name in ("sum", "mean") and only_argument and not isinstance(only_argument, ast.GeneratorExp):
        yield code.put(POSSIBLE, only_argument, f"{code.atom(only_argument)} ** 2")
    if name == "choice" and "replace" not in keywords:
        yield code.with_argument(LIKELY, call, "replace=False")
    if name in ("array", "zeros_like", "empty_like", "asarray") and "dtype" not in keywords:
        yield code.with_argument(LIKELY, call, "dtype=float")
    if name in ("max", "min") and not keywords and isinstance(only_argument, ast.Name):
        yield code.with_argument(POSSIBLE, call, f"key={only_argument.id}.get")
    if name == "reshape" and isinstance(call.func, ast.Attribute):
        yield code.put(POSSIBLE, call, f"{code.text(call.func.value)}.T")
    if _receiver(code, call) and isinstance(only_argument, ast.Name):  # One row, where it takes a table.
        yield code.put(UNLIKELY, only_argument, f"[{only_argument.id}]")
    if name == "copy":
        yield code.put(LIKELY, call, f"{code.text(call)}.astype(float)")


def _with_an_unread_variable(code: Code, call: ast.Call) -> Iterator[Edit]:
    """A function that is called with nothing is given each variable that nothing reads, such as a seed."""
    is_function = not _receiver(code, call) or called(call) == "default_rng"
    if is_function and not call.args:
        for unread in code.unread:
            yield code.with_argument(LIKELY, call, unread)


def _without_a_keyword(code: Code, call: ast.Call) -> Iterator[Edit]:
    """Each keyword argument left out, with the comma before it, or after it if it comes first."""
    arguments = sorted([*call.args, *call.keywords], key=code.span)
    for before, argument in pairwise(arguments):
        if isinstance(argument, ast.keyword):
            yield Edit(POSSIBLE, code.end(before), code.end(argument), "")
    if len(arguments) > 1 and isinstance(arguments[0], ast.keyword):
        yield Edit(POSSIBLE, code.start(arguments[0]), code.start(arguments[1]), "")


def _receiver(code: Code, call: ast.Call) -> ast.expr | None:
    """The `a` of a method call `a.b(…)`. None for a function, be it a module's."""
    if isinstance(call.func, ast.Attribute) and code.text(call.func.value) not in MODULES:
        return call.func.value
    return None

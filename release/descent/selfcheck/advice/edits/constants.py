"""Edits for a constant or an index that is off by one, or stands where a limit or a parameter belongs."""

import ast
from collections.abc import Iterator

from ..code import LIKELY, POSSIBLE, UNLIKELY, Code, Edit, called

TAKE_BOUNDS = ("range", "arange", "integers", "randint")


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant()):
            yield code.put(LIKELY, node, "0")
        case ast.Constant(bool(value)):
            yield code.put(LIKELY, node, str(not value))
        case ast.Constant(int(value) | float(value)):
            yield from _other_numbers(code, node, value)
            yield from _variables_instead(code, node, value)
        case ast.Call(_, [*_, last] as arguments) if called(node) in TAKE_BOUNDS:
            bounds = [arguments[1], last] if len(arguments) > 2 else [last]
            for bound in bounds:
                ends_in_a_number = isinstance(getattr(bound, "right", bound), ast.Constant)
                if not ends_in_a_number:  # That number is tried anyway.
                    yield code.put(LIKELY, bound, f"{code.text(bound)} + 1")
                    yield code.put(LIKELY, bound, f"{code.text(bound)} - 1")
        case ast.Subscript(whole, ast.Slice(), ast.Load()):
            yield code.put(POSSIBLE, node, code.text(whole))
        case ast.Subscript(_, ast.Name() as index, ast.Load()):
            yield code.put(UNLIKELY, index, f"{index.id} + 1")
            yield code.put(UNLIKELY, index, f"{index.id} - 1")
            yield code.put(POSSIBLE, index, f"~{index.id}")


def _other_numbers(code: Code, node: ast.AST, value: float) -> Iterator[Edit]:
    if value % 1 == 0:
        yield code.put(LIKELY, node, str(value + 1))
        yield code.put(LIKELY, node, str(value - 1))
    if value == 0 and isinstance(value, int):  # It may decide the type of an array.
        yield code.put(UNLIKELY, node, "0.0")
    if value >= 99:  # It may stand for "larger than anything".
        yield code.put(LIKELY, node, 'float("inf")')
    if 0 < value < 1:  # It may be a tolerance.
        yield code.put(LIKELY, node, "1e-12")
    if 2 < value < 10_000 and value != 100:  # It may limit the rounds of a loop.
        yield code.put(POSSIBLE, node, "100")
    if value not in (0, 1):
        yield code.put(POSSIBLE, node, "0")


def _variables_instead(code: Code, node: ast.AST, value: float) -> Iterator[Edit]:
    """A hard-coded number replaced by a variable, or by the size of the first argument."""
    for name in code.unread:
        yield code.put(LIKELY, node, name)
    for name in code.parameters:
        yield code.put(UNLIKELY, node, name)
    if value > 1 and code.parameters:
        yield code.put(POSSIBLE, node, f"len({code.parameters[0]})")
        yield code.put(POSSIBLE, node, f"{code.parameters[0]}.shape[1]")

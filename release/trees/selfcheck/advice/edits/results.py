"""Edits for a missing `return`, sign or copy, and for results in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from ..code import LIKELY, POSSIBLE, Code, Edit, called, indent_of

MOST_SWAPPED = 4  # Parts of a tuple.


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Tuple(parts) if len(parts) <= MOST_SWAPPED:
            for first, second in combinations(parts, 2):
                yield code.swapped(POSSIBLE, first, second)
        case ast.Expr():
            yield from _for_a_dropped_value(code, node)
        case ast.Return(ast.Constant()):
            yield code.put(POSSIBLE, node, "continue")
        case ast.For(_, ast.Name() as items) | ast.comprehension(_, ast.Name() as items):
            yield code.put(POSSIBLE, items, f"set({items.id})")
        case ast.Return(value) if value and not isinstance(value, ast.Tuple):
            for form in ("-{}", "1 - {}", "int({})", "{} - 1"):
                yield code.put(POSSIBLE, value, form.format(code.atom(value)))
        case ast.Assign([ast.Name()], ast.Name() | ast.Subscript() as value):
            yield code.put(LIKELY if isinstance(value, ast.Name) else POSSIBLE, value, f"{code.text(value)}.copy()")
            yield code.put(POSSIBLE, value, f"np.array({code.text(value)}, dtype=float)")
        case ast.Call(_, [ast.Name() as array, *_]) if called(node) == "asarray":
            yield code.put(LIKELY, array, f"np.copy({array.id})")
        case ast.FunctionDef() if node.body[-1].lineno > node.lineno:
            yield from _with_a_last_return(code, node)
            yield from _with_recursion_returned(code, node)
            yield from _with_an_argument_copied(code, node)


def _for_a_dropped_value(code: Code, line: ast.Expr) -> Iterator[Edit]:
    """A value that is only printed, or worked out and not kept, is returned or kept."""
    is_indented = line.col_offset > 0
    match line.value:
        case ast.Call(ast.Name("print"), [_, *_] as printed):
            yield code.put(POSSIBLE, line, f"return {', '.join(map(code.text, printed))}")
        case ast.BinOp(ast.Name() as counter, ast.Add(), step):
            yield code.put(LIKELY, line, f"{counter.id} += {code.text(step)}")
            yield code.put(LIKELY, line, f"return {code.text(line)}")
        case value if is_indented and not isinstance(value, ast.Constant):
            yield code.put(POSSIBLE if called(value) == "append" else LIKELY, line, f"return {code.text(value)}")


def _with_a_last_return(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    last = function.body[-1]
    if not isinstance(last, ast.Return):
        for name in reversed(code.variables):
            yield code.line_after(LIKELY, last, f"return {name}")


def _with_recursion_returned(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    """`return` before each call of the function itself, in one edit: the slip is usually in every branch."""
    lines = [node for node in ast.walk(function) if isinstance(node, ast.Expr)]
    starts = sorted(code.start(line) for line in lines if called(line.value) == function.name)
    if starts:
        up_to_the_last = "".join(f"return {code.part(start, end)}" for start, end in pairwise(starts))
        yield Edit(LIKELY, starts[0], starts[-1], up_to_the_last + "return ")


def _with_an_argument_copied(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    body = function.body
    first = body[1] if len(body) > 1 and ast.get_docstring(function) else body[0]
    start = code.start(first)
    for name in code.parameters:
        yield Edit(POSSIBLE, start, start, f"{name} = {name}.copy()\n{indent_of(body[-1])}")

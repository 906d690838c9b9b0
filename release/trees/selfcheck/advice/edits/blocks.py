"""Edits for a line that is inside the wrong block, should not be there, or was forgotten."""

import ast
from collections.abc import Iterator

from ..code import LIKELY, POSSIBLE, UNLIKELY, Code, Edit, indent_of

LOOPS = (ast.For, ast.While)
BLOCKS = (ast.For, ast.While, ast.If)
WAYS_OUT = (ast.Break, ast.Continue, ast.Return)


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    body = getattr(node, "body", None)
    if not isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case) or not body:
        return
    for before, line in zip([None, *body], body, strict=False):
        if _is_one_whole_line(code, line):
            if isinstance(before, BLOCKS):
                yield _indented_like(code, POSSIBLE, line, before.body[-1])
            if isinstance(node, BLOCKS) and before and line is body[-1]:
                yield _indented_like(code, LIKELY, line, node)
            if isinstance(node, LOOPS) and isinstance(line, ast.Assign):
                yield _moved_before(code, line, node)
            yield from _replaced(code, line)
    yield from _moved_into_a_later_loop(code, body)
    if isinstance(node, ast.If):
        yield from _with_the_forgotten_update(code, node)
        if _only_leaves(node):  # Tried before the edits of its condition, which may pass just by never holding.
            yield code.put(LIKELY, node, "pass")


def _only_leaves(node: ast.If) -> bool:
    """Whether an `if` does nothing but cut a loop or a function short."""
    return not node.orelse and len(node.body) == 1 and isinstance(node.body[0], WAYS_OUT)


def _is_one_whole_line(code: Code, line: ast.stmt) -> bool:
    to_its_left = code.data[_margin(code, line) : code.start(line)]
    return line.lineno == line.end_lineno and not to_its_left.strip()


def _margin(code: Code, line: ast.stmt) -> int:
    """Where its indent starts."""
    return code.start(line) - line.col_offset


def _indented_like(code: Code, rank: int, line: ast.stmt, model: ast.stmt) -> Edit:
    return Edit(rank, _margin(code, line), code.end(line), indent_of(model) + code.text(line))


def _moved_before(code: Code, line: ast.stmt, loop: ast.stmt) -> Edit:
    above = code.part(code.start(loop), _margin(code, line)).rstrip()
    return Edit(POSSIBLE, code.start(loop), code.end(line), f"{code.text(line)}\n{indent_of(loop)}{above}")


def _replaced(code: Code, line: ast.stmt) -> Iterator[Edit]:
    """`break` and `continue` for each other, and `pass` for anything but a docstring."""
    if isinstance(line, ast.Break | ast.Continue):
        yield code.put(POSSIBLE, line, "continue" if isinstance(line, ast.Break) else "break")
    is_docstring = isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant)
    if not is_docstring:
        yield code.put(LIKELY if isinstance(line, ast.Raise) else UNLIKELY, line, "pass")


def _moved_into_a_later_loop(code: Code, body: list[ast.stmt]) -> Iterator[Edit]:
    """Each assignment above a loop as that loop's first line."""
    for place, loop in enumerate(body):
        if not isinstance(loop, LOOPS) or loop.body[0].lineno == loop.lineno:
            continue
        first = loop.body[0]
        for line in body[:place]:
            if isinstance(line, ast.Assign) and line.lineno == line.end_lineno:
                between = code.part(code.end(line), code.start(first)).lstrip()
                moved = f"{between}{code.text(line)}\n{indent_of(first)}"
                yield Edit(POSSIBLE, code.start(line), code.start(first), moved)


def _with_the_forgotten_update(code: Code, node: ast.If) -> Iterator[Edit]:
    """Where two values are compared, the new one takes the old one's place: inside the `if`, or after it."""
    compared = _compared_in(node.test)
    if node.body[0].lineno == node.lineno or len(compared) != 2:
        return
    for old, new in (compared, compared[::-1]):
        if isinstance(old, ast.Name):
            update = f"{old.id} = {code.text(new)}"
            yield code.line_after(POSSIBLE, node.body[-1], update)
            yield code.line_after(POSSIBLE, node, update)


def _compared_in(test: ast.expr) -> list[ast.expr]:
    """The `a` and `b` of `a < b`, or of a call such as `np.allclose(a, b)`."""
    if isinstance(test, ast.Compare):
        return [test.left, *test.comparators]
    return test.args if isinstance(test, ast.Call) else []

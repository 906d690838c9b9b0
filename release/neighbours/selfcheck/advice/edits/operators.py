"""Edits for a wrong, missing or needless operator, and for a condition that is the wrong way round."""

import ast
from collections.abc import Iterator

from ..code import LIKELY, POSSIBLE, UNLIKELY, Code, Edit
from .swaps import COMPARISONS, OPERATORS

RANK_BY_PLACE = {0: LIKELY, 1: POSSIBLE, 2: POSSIBLE}  # In a list of swaps. The rest are unlikely.


def edits(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(left, [operator, *_], [right, *_]):
            for place, new in enumerate(COMPARISONS.get(type(operator), [])):
                yield code.between(RANK_BY_PLACE.get(place, UNLIKELY), left, right, new)
        case ast.BinOp():
            yield from _other_operators(code, node)
            yield from _other_operands(code, node)
            yield from _other_grouping(code, node)
        case ast.BoolOp():
            yield from _and_or(code, node)
        case ast.UnaryOp(operator, operand) if not isinstance(operand, ast.Constant):
            yield code.put(LIKELY, node, code.atom(operand))
            if not isinstance(operator, ast.Invert):
                yield code.put(LIKELY, node, f"~{code.atom(operand)}")
            if isinstance(operator, ast.Not) and isinstance(operand, ast.Name):
                yield code.put(LIKELY, node, f"{operand.id} is None")
        case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
            yield code.between(LIKELY, target, value, OPERATORS[type(operator)][0] + "=")
            yield code.between(POSSIBLE, target, value, "=")
            not_in_place = ast.unparse(ast.BinOp(target, operator, value))
            yield code.put(POSSIBLE, node, f"{code.text(target)} = {not_in_place}")
        case ast.Assign([ast.Name() as target], value) if not isinstance(value, ast.Constant):
            is_assigned_again = code.data.count(f"{target.id} = ".encode()) > 1
            if is_assigned_again:
                yield code.between(POSSIBLE, target, value, "+=")
                yield code.between(POSSIBLE, target, value, "-=")
        case ast.If(test) | ast.While(test) | ast.IfExp(test) if not isinstance(test, ast.UnaryOp | ast.Constant):
            yield from _conditions(code, test)


def _other_operators(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    others = OPERATORS.get(type(node.op), [])
    if isinstance(node.op, ast.Mult) and code.text(node.right) == "2":  # Any other power could be huge.
        others = ["**", *others]
    for place, new in enumerate(others):
        yield code.between(LIKELY if place == 0 else POSSIBLE, node.left, node.right, new)


def _other_operands(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    """The operands swapped, either one alone, and the right one squared or doubled."""
    left, right = code.atom(node.left), code.atom(node.right)
    if isinstance(node.op, ast.Sub):
        yield code.put(POSSIBLE, node, f"{right} - {left}")
    if isinstance(node.op, ast.Div):
        yield code.put(POSSIBLE, node, f"{right} / {left}")
    right_is_constant = isinstance(node.right, ast.Constant)
    yield code.put(LIKELY if right_is_constant else POSSIBLE, node, left)
    yield code.put(LIKELY if isinstance(node.left, ast.Constant) else UNLIKELY, node, right)
    if isinstance(node.op, ast.Div) and not right_is_constant:
        yield code.put(UNLIKELY, node.right, f"{right} ** 2")
    if isinstance(node.op, ast.Add | ast.Sub) and not right_is_constant:
        yield code.put(UNLIKELY, node.right, f"2 * {right}")


def _other_grouping(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    """Brackets that are missing, and a square of the whole."""
    if isinstance(node.left, ast.BinOp):
        yield code.in_brackets(POSSIBLE, node.left.right, node)
    if isinstance(node.right, ast.BinOp):
        yield code.in_brackets(POSSIBLE, node, node.right.left)
    if isinstance(node.op, ast.Div | ast.Mult) and isinstance(node.left, ast.Name | ast.Subscript):
        yield code.put(UNLIKELY, node, f"({code.text(node)}) ** 2")


def _and_or(code: Code, node: ast.BoolOp) -> Iterator[Edit]:
    """The other of the two words, and each condition left out."""
    word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    yield code.between(LIKELY, node.values[0], node.values[1], other)
    texts = [code.atom(value) if isinstance(value, ast.BoolOp) else code.text(value) for value in node.values]
    for dropped in range(len(texts)):
        kept = texts[:dropped] + texts[dropped + 1 :]
        yield code.put(LIKELY, node, f" {word} ".join(kept))


def _conditions(code: Code, test: ast.expr) -> Iterator[Edit]:
    if isinstance(test, ast.Name):  # 0 is false, too.
        yield code.put(LIKELY, test, f"{test.id} is not None")
    if isinstance(test, ast.Compare):
        yield code.put(UNLIKELY, test, f"np.all({code.text(test)})")
    else:
        yield code.put(LIKELY, test, f"not {code.atom(test)}")

"""Small, general edits to a student's own code. They know nothing of the exercise, and nothing runs here."""

import ast
import builtins
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import combinations

from .code import Code, Edit
from .swaps import COMPARISONS, NAMES, NEEDLESS, OPERATORS, REDUCTIONS

# The lower, the sooner it is tried.
LIKELY, POSSIBLE, UNLIKELY = range(3)


def edits_of(text: str, known: set[str]) -> list[Edit]:
    code = Code(text, known)
    return [edit for node in code.nodes for kind in KINDS for edit in kind(code, node)]


def _operators(code: Code, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Compare(left, [operator, *_], [right, *_]):
            for place, new in enumerate(COMPARISONS.get(type(operator), [])):
                yield code.between(min(place, POSSIBLE) if place < 3 else UNLIKELY, left, right, new)
        case ast.BinOp(left, operator, right):
            news = OPERATORS.get(type(operator), [])
            squares = isinstance(operator, ast.Mult) and code.text(right) == "2"  # Any other power could be huge.
            for place, new in enumerate(["**", *news] if squares else news):
                yield code.between(min(place, POSSIBLE), left, right, new)
            if isinstance(operator, ast.Sub | ast.Div):
                yield code.put(
                    POSSIBLE,
                    node,
                    f"{code.atom(right)} {'-' if isinstance(operator, ast.Sub) else '/'} {code.atom(left)}",
                )
            yield code.put(LIKELY if isinstance(right, ast.Constant) else POSSIBLE, node, code.atom(left))
            yield code.put(LIKELY if isinstance(left, ast.Constant) else UNLIKELY, node, code.atom(right))
            if isinstance(operator, ast.Add | ast.Sub | ast.Div) and not isinstance(right, ast.Constant):
                form = "{} ** 2" if isinstance(operator, ast.Div) else "2 * {}"
                yield code.put(UNLIKELY, right, form.format(code.atom(right)))
            if isinstance(left, ast.BinOp):  # Brackets that are missing.
                yield Edit(POSSIBLE, *_in_brackets(code, left.right, node))
            if isinstance(right, ast.BinOp):
                yield Edit(POSSIBLE, *_in_brackets(code, node, right.left))
            if isinstance(operator, ast.Div | ast.Mult) and isinstance(left, ast.Name | ast.Subscript):
                yield code.put(UNLIKELY, node, f"({code.text(node)}) ** 2")
        case ast.BoolOp(operator, values):
            yield code.between(LIKELY, values[0], values[1], "or" if isinstance(operator, ast.And) else "and")
            word = " and " if isinstance(operator, ast.And) else " or "
            for dropped in values:
                kept = [value for value in values if value is not dropped]
                yield code.put(
                    LIKELY, node, word.join(code.atom(v) if isinstance(v, ast.BoolOp) else code.text(v) for v in kept)
                )
        case ast.UnaryOp(operator, operand) if not isinstance(operand, ast.Constant):
            yield code.put(LIKELY, node, code.atom(operand))
            if not isinstance(operator, ast.Invert):
                yield code.put(LIKELY, node, f"~{code.atom(operand)}")
        case ast.AugAssign(target, operator, value) if type(operator) in OPERATORS:
            yield code.between(LIKELY, target, value, OPERATORS[type(operator)][0] + "=")
            yield code.between(POSSIBLE, target, value, "=")
            yield code.put(POSSIBLE, node, f"{code.text(target)} = {ast.unparse(ast.BinOp(target, operator, value))}")
        case ast.Assign([ast.Name() as target], value) if not isinstance(value, ast.Constant):
            if code.data.count(f"{target.id} = ".encode()) > 1:
                yield from (code.between(POSSIBLE, target, value, new) for new in ("+=", "-="))
        case ast.If(test) | ast.While(test) | ast.IfExp(test) if not isinstance(test, ast.UnaryOp | ast.Constant):
            if isinstance(test, ast.Name):  # 0 is false, too.
                yield code.put(LIKELY, test, f"{test.id} is not None")
            if isinstance(test, ast.Compare):
                yield code.put(UNLIKELY, test, f"np.all({code.text(test)})")
            else:
                yield code.put(LIKELY, test, f"not {code.atom(test)}")
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) and isinstance(node.operand, ast.Name):
        yield code.put(LIKELY, node, f"{node.operand.id} is None")


def _numbers(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A constant or an index that is off by one, or stands where a limit or a parameter belongs."""
    match node:
        case ast.UnaryOp(ast.USub(), ast.Constant()):
            yield code.put(LIKELY, node, "0")
        case ast.Constant(bool(value)):
            yield code.put(LIKELY, node, str(not value))
        case ast.Constant(int(value) | float(value)):
            if value % 1 == 0:
                yield from (code.put(LIKELY, node, str(value + step)) for step in (1, -1))
            if value == 0 and isinstance(value, int):  # It may decide the type of an array.
                yield code.put(UNLIKELY, node, "0.0")
            if value >= 99:
                yield code.put(LIKELY, node, 'float("inf")')
            if 0 < value < 1:
                yield code.put(LIKELY, node, "1e-12")
            if 2 < value < 10_000 and value != 100:
                yield code.put(POSSIBLE, node, "100")
            if value not in (0, 1):
                yield code.put(POSSIBLE, node, "0")
            yield from (code.put(LIKELY, node, name) for name in code.unread)
            yield from (code.put(UNLIKELY, node, name) for name in code.parameters)
            if value > 1 and code.parameters:
                yield code.put(POSSIBLE, node, f"len({code.parameters[0]})")
                yield code.put(POSSIBLE, node, f"{code.parameters[0]}.shape[1]")
        case ast.Call(_, [*_, last] as arguments) if _called(node) in ("range", "arange", "integers", "randint"):
            for bound in [arguments[1], last] if len(arguments) > 2 else [last]:
                if not isinstance(getattr(bound, "right", bound), ast.Constant):  # That number is tried anyway.
                    yield from (code.put(LIKELY, bound, f"{code.text(bound)} {step}") for step in ("+ 1", "- 1"))
        case ast.Subscript(value, ast.Slice(), ast.Load()):
            yield code.put(POSSIBLE, node, code.text(value))
        case ast.Subscript(_, ast.Name() as index, ast.Load()):
            yield from (code.put(UNLIKELY, index, f"{index.id} {step}") for step in ("+ 1", "- 1"))
            yield code.put(POSSIBLE, index, f"~{index.id}")


def _names(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A wrong or misspelt name, and `min` for `max`."""
    match node:
        case ast.Attribute(value, name):
            end = code.span(node)[1]
            yield from (Edit(LIKELY, end - len(name.encode()), end, new) for new in NAMES.get(name, []))
            if code.text(value) in ("np.random", "random"):
                method = "integers" if name == "randint" else name
                yield from (code.put(LIKELY, node, f"{unread}.{method}") for unread in code.unread)
        case ast.Name(name, ast.Load()) if name in code.variables:
            for other in code.variables:
                if other != name and (other, node) not in code.inside_itself:
                    is_alike = SequenceMatcher(None, name, other).ratio() >= 0.5
                    yield code.put(LIKELY if other in code.unread else POSSIBLE if is_alike else UNLIKELY, node, other)
        case ast.Name(name, ast.Load()) if name in code.known or hasattr(builtins, name):
            yield from (code.put(LIKELY, node, new) for new in NAMES.get(name, []) if hasattr(builtins, new))
            if name != "np" and not hasattr(builtins, name):
                yield from (code.put(LIKELY, node, unread) for unread in code.unread)
            if name == "len":
                yield code.put(POSSIBLE, node, "sum")
        case ast.Name(name, ast.Load()):  # It is defined nowhere.
            others = sorted({*code.variables, *code.known}, key=lambda o: (-SequenceMatcher(None, name, o).ratio(), o))
            yield from (code.put(LIKELY, node, new) for new in [*others[:3], f"np.{name}", *code.variables])


def _calls(code: Code, node: ast.AST) -> Iterator[Edit]:
    """An axis, a needless call or argument, and arguments in the wrong order."""
    if not isinstance(node, ast.Call):
        return
    name, keywords = _called(node), {keyword.arg for keyword in node.keywords}
    is_method = isinstance(node.func, ast.Attribute) and code.text(node.func.value) not in ("np", "math", "np.linalg")
    if name in NEEDLESS and (is_method or node.args):
        inner = node.func.value if is_method and isinstance(node.func, ast.Attribute) else node.args[0]
        yield code.put(LIKELY, node, code.atom(inner) if isinstance(inner, ast.IfExp) else code.text(inner))
        if name in ("abs", "absolute"):
            yield code.put(LIKELY, node, f"{code.atom(inner)} ** 2")
    if name in REDUCTIONS and "axis" not in keywords and isinstance(node.func, ast.Attribute):
        yield from (code.with_argument(POSSIBLE, node, f"axis={axis}") for axis in (0, 1))
    if name in ("sum", "mean") and len(node.args) == 1 and not isinstance(node.args[0], ast.GeneratorExp):
        yield code.put(POSSIBLE, node.args[0], f"{code.atom(node.args[0])} ** 2")
    if name == "choice" and "replace" not in keywords:
        yield code.with_argument(LIKELY, node, "replace=False")
    if name in ("array", "zeros_like", "empty_like", "asarray") and "dtype" not in keywords:
        yield code.with_argument(LIKELY, node, "dtype=float")
    if name in ("max", "min") and len(node.args) == 1 and not keywords and isinstance(node.args[0], ast.Name):
        yield code.with_argument(POSSIBLE, node, f"key={node.args[0].id}.get")
    if name == "reshape" and isinstance(node.func, ast.Attribute):
        yield code.put(POSSIBLE, node, f"{code.text(node.func.value)}.T")
    if is_method and len(node.args) == 1 and isinstance(node.args[0], ast.Name):  # One row, where it takes a table.
        yield code.put(UNLIKELY, node.args[0], f"[{node.args[0].id}]")
    if name == "copy":
        yield code.put(LIKELY, node, f"{code.text(node)}.astype(float)")
    if not node.args and not is_method or name == "default_rng" and not node.args:
        yield from (code.with_argument(LIKELY, node, unread) for unread in code.unread)
    arguments = sorted([*node.args, *node.keywords], key=code.span)
    for before, keyword in zip(arguments, arguments[1:], strict=False):
        if isinstance(keyword, ast.keyword):
            yield Edit(POSSIBLE, code.span(before)[1], code.span(keyword)[1], "")
    if len(arguments) > 1 and isinstance(arguments[0], ast.keyword):
        yield Edit(POSSIBLE, code.span(arguments[0])[0], code.span(arguments[1])[0], "")
    yield from (code.swapped(POSSIBLE, *pair) for pair in zip(node.args, node.args[1:], strict=False))


def _results(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A missing `return`, sign or copy, and results in the wrong order."""
    match node:
        case ast.Tuple(parts) if 1 < len(parts) < 5:
            yield from (code.swapped(POSSIBLE, *pair) for pair in combinations(parts, 2))
        case ast.Expr(ast.Call(ast.Name("print"), [_, *_] as printed)):
            yield code.put(POSSIBLE, node, f"return {', '.join(map(code.text, printed))}")
        case ast.Expr(ast.BinOp(ast.Name() as counter, ast.Add(), step)):
            yield code.put(LIKELY, node, f"{counter.id} += {code.text(step)}")
            yield code.put(LIKELY, node, f"return {code.text(node)}")
        case ast.Expr(value) if not isinstance(value, ast.Constant) and node.col_offset:
            yield code.put(POSSIBLE if _called(value) == "append" else LIKELY, node, f"return {code.text(value)}")
        case ast.Return(ast.Constant()):
            yield code.put(POSSIBLE, node, "continue")
        case ast.For(_, ast.Name() as items) | ast.comprehension(_, ast.Name() as items):
            yield code.put(POSSIBLE, items, f"set({items.id})")
        case ast.Return(value) if value and not isinstance(value, ast.Tuple | ast.Constant):
            for form in ("-{}", "1 - {}", "int({})", "{} - 1"):
                yield code.put(POSSIBLE, value, form.format(code.atom(value)))
        case ast.Assign([ast.Name()], ast.Name() | ast.Subscript() as value):
            yield code.put(LIKELY if isinstance(value, ast.Name) else POSSIBLE, value, f"{code.text(value)}.copy()")
            yield code.put(POSSIBLE, value, f"np.array({code.text(value)}, dtype=float)")
        case ast.Call(_, [ast.Name() as array, *_]) if _called(node) == "asarray":
            yield code.put(LIKELY, array, f"np.copy({array.id})")
        case ast.FunctionDef(body=[*_, last] as body) if last.lineno > node.lineno:
            new_line, end = "\n" + " " * last.col_offset, code.span(last)[1]
            for name in code.variables[::-1] if not isinstance(last, ast.Return) else ():
                yield Edit(LIKELY, end, end, f"{new_line}return {name}")
            if calls := [n for n in ast.walk(node) if isinstance(n, ast.Expr) and _called(n.value) == node.name]:
                yield _each_returned(code, calls)
            start = code.span(body[1] if body[1:] and ast.get_docstring(node) else body[0])[0]
            yield from (Edit(POSSIBLE, start, start, f"{name} = {name}.copy(){new_line}") for name in code.parameters)


def _blocks(code: Code, node: ast.AST) -> Iterator[Edit]:
    """A line inside the wrong block, or one that should not be there."""
    body = getattr(node, "body", None)
    if not isinstance(body, list) or isinstance(node, ast.Module):
        return
    for before, line in zip([None, *body], body, strict=False):
        start, end = code.span(line)
        if line.lineno != line.end_lineno or code.data[start - line.col_offset : start].strip():
            continue
        indent, text = start - line.col_offset, code.text(line)
        if isinstance(before, ast.For | ast.While | ast.If):
            yield Edit(POSSIBLE, indent, end, " " * before.body[-1].col_offset + text)
        if isinstance(node, ast.For | ast.While | ast.If) and line is body[-1] and before:
            yield Edit(LIKELY, indent, end, " " * node.col_offset + text)
        if isinstance(node, ast.For | ast.While) and isinstance(line, ast.Assign):  # It may belong before the loop.
            head = code.span(node)[0]
            above = code.data[head:indent].decode().rstrip()
            yield Edit(POSSIBLE, head, end, f"{text}\n{' ' * node.col_offset}{above}")
        if isinstance(line, ast.Break | ast.Continue):
            yield code.put(POSSIBLE, line, "continue" if isinstance(line, ast.Break) else "break")
        if not isinstance(line, ast.Expr) or not isinstance(line.value, ast.Constant):
            yield code.put(LIKELY if isinstance(line, ast.Raise) else UNLIKELY, line, "pass")
    for place, loop in enumerate(body):  # Or it may belong inside a later loop.
        if isinstance(loop, ast.For | ast.While) and loop.body[0].lineno > loop.lineno:
            first = code.span(loop.body[0])[0]
            for line in body[:place]:
                if isinstance(line, ast.Assign) and line.lineno == line.end_lineno:
                    between = code.data[code.span(line)[1] : first].decode().lstrip()
                    inside = f"{between}{code.text(line)}\n{' ' * loop.body[0].col_offset}"
                    yield Edit(POSSIBLE, code.span(line)[0], first, inside)


def _forgotten(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Two values are compared, and the new one never takes the old one's place."""
    if not isinstance(node, ast.If) or node.body[0].lineno == node.lineno:
        return
    compared = getattr(node.test, "args", None) or [
        getattr(node.test, "left", None),
        *getattr(node.test, "comparators", []),
    ]
    if len(compared) == 2 and all(isinstance(each, ast.expr) for each in compared):
        for old, new in (compared, compared[::-1]):
            if isinstance(old, ast.Name):
                line, inside, after = f"{old.id} = {code.text(new)}", code.span(node.body[-1])[1], code.span(node)[1]
                yield Edit(POSSIBLE, inside, inside, f"\n{' ' * node.body[-1].col_offset}{line}")
                yield Edit(POSSIBLE, after, after, f"\n{' ' * node.col_offset}{line}")


def _each_returned(code: Code, calls: list[ast.Expr]) -> Edit:
    """A recursion that lacks its `return` lacks it in every branch."""
    starts = sorted(code.span(call)[0] for call in calls)
    pieces = (code.data[start:end].decode() for start, end in zip(starts, [*starts[1:], starts[-1]], strict=True))
    return Edit(LIKELY, starts[0], starts[-1], "".join(f"return {piece}" for piece in pieces))


def _in_brackets(code: Code, first: ast.AST, last: ast.AST) -> tuple[int, int, str]:
    start, end = code.span(first)[0], code.span(last)[1]
    return start, end, f"({code.data[start:end].decode()})"


def _called(node: ast.AST) -> str:
    function = getattr(node, "func", None)
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))


KINDS: list[Callable[[Code, ast.AST], Iterator[Edit]]] = [
    _operators,
    _numbers,
    _names,
    _calls,
    _results,
    _blocks,
    _forgotten,
]

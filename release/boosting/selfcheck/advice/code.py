"""A statement's text with the places of its nodes, so that an edit leaves the rest as the student wrote it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

# The ranks of an edit. The lower, the sooner it is tried.
LIKELY, POSSIBLE, UNLIKELY = range(3)
OPERATOR = re.compile(r"[^\s()\\](?:[^()\n]*[^\s()\\])?")  # Among the spaces and brackets between two operands.


@dataclass(frozen=True)
class Edit:
    """Replaces the bytes from `start` to `end` of a statement's text."""

    rank: int
    start: int
    end: int
    new: str

    def applied(self, text: str) -> str:
        data = text.encode()
        return data[: self.start].decode() + self.new + data[self.end :].decode()


class Code:
    """One statement: its nodes and variables, and ways to make an Edit of it. Places count bytes, as `ast` does."""

    def __init__(self, text: str, known: set[str]) -> None:
        """`known` are the names that the program defines."""
        self.data, self.tree = text.encode(), ast.parse(text)
        self._line_starts = [0, *(found.end() for found in re.finditer(b"\n", self.data))]
        self.nodes = list(_in_order(self.tree))
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        self.parameters = [node.arg for node in self.nodes if isinstance(node, ast.arg) and node.arg != "self"]
        stored = [name.id for name in names if isinstance(name.ctx, ast.Store) and name.id != "_"]
        self.variables = list(dict.fromkeys([*self.parameters, *stored]))
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        self.unread = [name for name in self.variables if name not in read]
        self.known = known
        # Each name with the nodes where it must not be put, as in `a.append(a)`.
        # A list that holds itself makes NumPy take all the memory there is.
        methods = [n for n in self.nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Attribute)]
        self.inside_itself = {(_owner(call), part) for call in methods for arg in call.args for part in ast.walk(arg)}

    def span(self, node: ast.AST) -> tuple[int, int]:
        return self.start(node), self.end(node)

    def start(self, node: ast.AST) -> int:
        assert isinstance(node, ast.expr | ast.stmt | ast.keyword)
        return self._line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.AST) -> int:
        assert isinstance(node, ast.expr | ast.stmt | ast.keyword)
        assert node.end_lineno and node.end_col_offset is not None
        return self._line_starts[node.end_lineno - 1] + node.end_col_offset

    def part(self, start: int, end: int) -> str:
        return self.data[start:end].decode()

    def text(self, node: ast.AST) -> str:
        return self.part(self.start(node), self.end(node))

    def atom(self, node: ast.AST) -> str:
        """The node's text, in brackets if it needs them before a dot or beside an operator."""
        is_atom = isinstance(node, ast.Name | ast.Constant | ast.Call | ast.Attribute | ast.Subscript | ast.List)
        return self.text(node) if is_atom else f"({self.text(node)})"

    def put(self, rank: int, node: ast.AST, new: str) -> Edit:
        """Replaces a node."""
        return Edit(rank, *self.span(node), new)

    def between(self, rank: int, left: ast.AST, right: ast.AST, new: str) -> Edit:
        """Replaces the operator between two nodes, and keeps their brackets."""
        start, end = self.end(left), self.start(right)
        gap = OPERATOR.sub(new, self.part(start, end), count=1)
        return Edit(rank, start, end, gap)

    def swapped(self, rank: int, first: ast.AST, second: ast.AST) -> Edit:
        gap = self.part(self.end(first), self.start(second))
        return Edit(rank, self.start(first), self.end(second), self.text(second) + gap + self.text(first))

    def in_brackets(self, rank: int, first: ast.AST, last: ast.AST) -> Edit:
        start, end = self.start(first), self.end(last)
        return Edit(rank, start, end, f"({self.part(start, end)})")

    def line_after(self, rank: int, statement: ast.stmt, line: str) -> Edit:
        """Adds `line` below `statement`, at the same indent."""
        end = self.end(statement)
        return Edit(rank, end, end, f"\n{indent_of(statement)}{line}")

    def with_argument(self, rank: int, call: ast.Call, argument: str) -> Edit:
        end = self.end(call) - 1  # Before the closing bracket.
        return Edit(rank, end, end, f", {argument}" if call.args or call.keywords else argument)


def called(node: ast.AST) -> str:
    """The `f` of `f(…)` and `a.f(…)`. Empty for any other node."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def indent_of(statement: ast.stmt) -> str:
    return " " * statement.col_offset


def _owner(call: ast.Call) -> str:
    """The `a` of `a.b(…)` and `a[0].b(…)`."""
    return next((node.id for node in ast.walk(call.func) if isinstance(node, ast.Name)), "")


def _in_order(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes from the top down, without annotations and f-strings, which decide no result."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_code = isinstance(child, ast.AST) and not isinstance(child, ast.JoinedStr | ast.expr_context)
            if is_code and field not in ("annotation", "returns"):
                yield from _in_order(child)

"""A statement's text with the places of its nodes, so that an edit leaves the rest as the student wrote it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass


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
    """A statement's text, with the places of its nodes."""

    def __init__(self, text: str, known: set[str]) -> None:
        """`known` are the names that the program defines."""
        self.data, self.tree = text.encode(), ast.parse(text)
        self.starts = [0, *(found.end() for found in re.finditer(b"\n", self.data))]
        self.nodes = list(_in_order(self.tree))
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        self.parameters = [node.arg for node in self.nodes if isinstance(node, ast.arg) and node.arg != "self"]
        stored = [name.id for name in names if isinstance(name.ctx, ast.Store) and name.id != "_"]
        self.variables = list(dict.fromkeys([*self.parameters, *stored]))
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        self.unread = [name for name in self.variables if name not in read]
        self.known = known
        # A list that holds itself makes NumPy take all the memory there is.
        methods = [n for n in self.nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Attribute)]
        self.inside_itself = {(_owner(call), part) for call in methods for arg in call.args for part in ast.walk(arg)}

    def span(self, node: ast.AST) -> tuple[int, int]:
        assert (
            isinstance(node, ast.expr | ast.stmt | ast.keyword) and node.end_lineno and node.end_col_offset is not None
        )
        return self.starts[node.lineno - 1] + node.col_offset, self.starts[node.end_lineno - 1] + node.end_col_offset

    def text(self, node: ast.AST) -> str:
        return self.data[slice(*self.span(node))].decode()

    def atom(self, node: ast.AST) -> str:
        """In brackets, if it needs them before a dot or beside an operator."""
        is_atom = isinstance(node, ast.Name | ast.Constant | ast.Call | ast.Attribute | ast.Subscript | ast.List)
        return self.text(node) if is_atom else f"({self.text(node)})"

    def put(self, rank: int, node: ast.AST, new: str) -> Edit:
        return Edit(rank, *self.span(node), new)

    def between(self, rank: int, left: ast.AST, right: ast.AST, new: str) -> Edit:
        """Replaces the operator between two nodes, and keeps their brackets."""
        start, end = self.span(left)[1], self.span(right)[0]
        gap = re.sub(r"[^\s()\\](?:[^()\n]*[^\s()\\])?", new, self.data[start:end].decode(), count=1)
        return Edit(rank, start, end, gap)

    def swapped(self, rank: int, first: ast.AST, second: ast.AST) -> Edit:
        (start, middle), (later, end) = self.span(first), self.span(second)
        return Edit(rank, start, end, self.text(second) + self.data[middle:later].decode() + self.text(first))

    def with_argument(self, rank: int, call: ast.Call, argument: str) -> Edit:
        end = self.span(call)[1] - 1
        return Edit(rank, end, end, f", {argument}" if call.args or call.keywords else argument)


def _owner(call: ast.Call) -> str:
    """The `a` of `a.b(…)` and `a[0].b(…)`."""
    return next((node.id for node in ast.walk(call.func) if isinstance(node, ast.Name)), "")


def _in_order(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations and f-strings, which decide no result."""
    yield node
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_code = isinstance(child, ast.AST) and not isinstance(child, ast.JoinedStr | ast.expr_context)
            if is_code and field not in ("annotation", "returns"):
                yield from _in_order(child)

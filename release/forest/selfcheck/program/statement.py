"""One top-level statement, with the names that it binds and uses. Nothing runs here."""

import ast
import math
import re
import symtable
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from .effects import is_unchangeable, may_change_things

StatementKind = Literal["definition", "import", "other", "file", "broken"]
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Statement:
    text: str
    line: int  # Where it starts in its cell.
    kind: StatementKind
    binds: frozenset[str] = frozenset()
    evaluates: frozenset[str] = frozenset()  # Read as soon as the statement runs.
    uses: frozenset[str] = frozenset()  # Read then, or by the functions that it defines.
    alters: frozenset[str] = frozenset()  # Given an attribute or item, or sent a method call.
    imports: frozenset[str] = frozenset()  # Dotted names of modules, also from inside its functions.
    is_plain: bool = False  # Running it does nothing but bind its names.
    is_stub: bool = False
    acts: bool = False  # It may change what it uses in place, or draw random numbers.
    is_unchangeable: bool = False  # Nothing can change what it binds in place.
    file: str = ""  # Of the kind "file": the path of a module, whose source is `text`.
    error: str = ""
    error_line: int = 0  # Within `text`.


def parse(text: str, offset: int) -> list[Statement]:
    """The statements of `text`, which has `offset` lines of its cell above it.

    Raises SyntaxError and its like unless it is Python.
    """
    lines = text.split("\n")
    found = []
    for node in ast.parse(text).body:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        own = [line.encode() for line in lines[first - 1 : node.end_lineno]]
        # Statements may share a line. Columns count bytes.
        if not hasattr(node, "body"):
            own[-1] = own[-1][: node.end_col_offset]
            own[0] = own[0][node.col_offset :]
        found.append(_describe(node, b"\n".join(own).decode(), first + offset))
    return found


def file_statement(path: str, text: str, parts: Iterable[Statement]) -> Statement:
    """A .py file beside the notebook. It binds `name.py`, which each statement that imports `name` uses."""
    location = PurePosixPath(path)
    name = location.parent.name if location.stem == "__init__" else location.stem
    imports = frozenset(module for part in parts for module in part.imports)
    binds, uses = frozenset([f"{name}.py"]), frozenset(_as_files(imports))
    return Statement(text, 1, "file", binds, uses=uses, imports=imports, is_plain=True, file=path)


def function_at(statement: Statement, line: int) -> str:
    """The name of the function that holds that line of it, if any. It goes by indents, so a syntax error is no bar."""
    lines = statement.text.split("\n")[:line]
    indent = math.inf
    for text in filter(str.strip, reversed(lines)):
        own = len(text) - len(text.lstrip())
        if own < indent and (found := re.match(r"\s*def\s+(\w+)", text)):
            return found[1]
        indent = min(indent, own)
    return ""


def _describe(node: ast.stmt, text: str, line: int) -> Statement:
    top = symtable.symtable(text, "<cell>", "exec")
    binds = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
    evaluates = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_referenced()}
    if isinstance(node, ast.AugAssign):
        evaluates |= binds
    imports = _imports(node) if "import" in text else set()
    kind = _kind(node)
    return Statement(
        text,
        line,
        kind,
        binds=frozenset(binds),
        evaluates=frozenset(evaluates),
        uses=frozenset(evaluates | _as_files(imports) | _read_inside(top)),
        alters=frozenset(_altered(node) if kind == "other" else ()),
        imports=frozenset(imports),
        is_plain=_is_plain(node),
        is_stub=_is_stub(node),
        acts=may_change_things(node),
        is_unchangeable=is_unchangeable(node),
    )


def _kind(node: ast.stmt) -> StatementKind:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return "import"
    return "definition" if isinstance(node, DEFINITIONS) else "other"


def _read_inside(outer: symtable.SymbolTable) -> set[str]:
    """The notebook's names that the functions and classes within `outer` may read."""
    names = set()
    waiting = list(outer.get_children())
    while waiting:
        scope = waiting.pop()
        waiting += scope.get_children()
        is_class = scope.get_type() == "class"
        names |= {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global() or is_class}
    return names


def _imports(node: ast.stmt) -> set[str]:
    """The dotted names of the modules that it imports. `from a import b` counts as `a.b`, since b may be a module."""
    dotted = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Import):
            dotted |= {alias.name for alias in part.names}
        elif isinstance(part, ast.ImportFrom):
            dotted |= {f"{part.module or ''}.{alias.name}".removesuffix(".*") for alias in part.names}
    return dotted


def _as_files(imports: Iterable[str]) -> set[str]:
    """The names under which `file_statement` binds the files that these imports may mean."""
    return {f"{name}.py" for path in imports for name in path.split(".")}


def _altered(node: ast.stmt) -> set[str]:
    """The `a` of each `a.b = …`, `a[i] = …`, `del a[i]` and `a.b(…)` whose result is dropped."""
    holders = []
    for part in ast.walk(node):
        match part:
            case ast.Attribute(holder, _, ast.Store() | ast.Del()) | ast.Subscript(holder, _, ast.Store() | ast.Del()):
                holders.append(holder)
            case ast.Expr(ast.Call(ast.Attribute(holder))):
                holders.append(holder)
    names = set()
    for holder in holders:
        while isinstance(holder, ast.Attribute | ast.Subscript):
            holder = holder.value
        if isinstance(holder, ast.Name):
            names.add(holder.id)
    return names


def _is_plain(node: ast.stmt) -> bool:
    """Whether running it does nothing but bind its names."""
    match node:
        case ast.Import() | ast.Expr(ast.Constant() | ast.Name()):
            return True
        case ast.ImportFrom(module, names):
            return module != "__future__" and names[0].name != "*"
        case ast.FunctionDef(decorator_list=[]) | ast.ClassDef(decorator_list=[], bases=[]):
            return True
        case ast.Assign([ast.Name()], value):
            return isinstance(value, ast.Lambda) or not any(isinstance(part, ast.Call) for part in ast.walk(value))
    return False


def _is_stub(node: ast.stmt) -> bool:
    """Whether it is a function or class with only docstrings, `pass` and `raise NotImplementedError` in it."""

    def is_filler(part: ast.stmt) -> bool:
        if isinstance(part, ast.Raise):
            return "NotImplementedError" in ast.dump(part)
        return isinstance(part, ast.Pass) or (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))

    if isinstance(node, ast.ClassDef):
        return all(is_filler(part) or _is_stub(part) for part in node.body)
    return isinstance(node, ast.FunctionDef) and all(map(is_filler, node.body))

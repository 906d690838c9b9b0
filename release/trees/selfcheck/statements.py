"""A cell's text as top-level statements, with the names that each one binds and uses. Nothing runs here."""

import ast
import re
import symtable
import warnings
from dataclasses import dataclass
from functools import lru_cache

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# These magics only measure or silence the Python that follows them.
WRAPPING_MAGIC = re.compile(r"^([ \t]*)(?:%%(?:time|timeit|capture|prun)\b.*|%time[ \t]+)", re.M)
BLOCK_START = re.compile(r"(def|class|import|from)\s|@|\w+\s*=[^=]")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Statement:
    text: str
    line: int  # Where it starts in its cell.
    kind: str  # "definition", "import", "other", or "broken" when it is not Python.
    binds: frozenset[str] = frozenset()
    evaluates: frozenset[str] = frozenset()  # Read as soon as the statement runs.
    uses: frozenset[str] = frozenset()  # Read then, or by the functions that it defines.
    alters: frozenset[str] = frozenset()  # Given an attribute or item, or assigned under `global`.
    is_stub: bool = False
    error: str = ""
    error_line: int = 0  # Within `text`.


@lru_cache(maxsize=256)
def statements(cell: str) -> tuple[Statement, ...]:
    """A syntax error spoils only the block that holds it."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return _parse(cell, 0)
        except UNPARSABLE:
            if cell.lstrip().startswith("%%") and not WRAPPING_MAGIC.match(cell.lstrip()):
                return ()  # A cell in another language.
        whole = _parse_ipython(cell, 0)
        if whole and whole[0].kind == "broken":
            return tuple(found for offset, block in _blocks(cell) for found in _parse_ipython(block, offset))
        return whole


def _parse_ipython(text: str, offset: int) -> tuple[Statement, ...]:
    from IPython.core.inputtransformer2 import TransformerManager

    text = WRAPPING_MAGIC.sub(r"\1", text)
    lines = text.split("\n")
    blank = next((index for index, line in enumerate(lines) if line.strip()), 0)
    text, offset = "\n".join(lines[blank:]), offset + blank
    try:
        return _parse(TransformerManager().transform_cell(text), offset)
    except Exception as error:  # The transformer raises the tokenizer's errors, and its own.
        defined = frozenset(re.findall(r"^[ \t]*(?:def|class)\s+(\w+)", text, re.M) + re.findall(r"\A(\w+)\s*=", text))
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        line = getattr(error, "lineno", None) or 1
        return (Statement(text.rstrip(), offset + 1, "broken", defined, error=message, error_line=line),)


def _blocks(cell: str) -> list[tuple[int, str]]:
    lines = cell.split("\n")
    starts = [0] + [
        index for index in range(1, len(lines)) if BLOCK_START.match(lines[index]) and lines[index - 1][:1] != "@"
    ]
    return [(start, "\n".join(lines[start:end])) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]


def _parse(text: str, offset: int) -> tuple[Statement, ...]:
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
    return tuple(found)


def _describe(node: ast.stmt, text: str, line: int) -> Statement:
    top = symtable.symtable(text, "<cell>", "exec")
    binds = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
    evaluates = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_referenced()}
    uses, alters = set(evaluates), set()
    scopes = list(top.get_children())
    for scope in scopes:
        scopes.extend(scope.get_children())
        for symbol in scope.get_symbols():
            if symbol.is_global() or scope.get_type() == "class":
                uses.add(symbol.get_name())
            if symbol.is_declared_global():
                alters.add(symbol.get_name())
    kind = "import" if isinstance(node, ast.Import | ast.ImportFrom) else "other"
    if isinstance(node, DEFINITIONS):
        kind = "definition"
    elif kind == "other":
        alters |= _stored_into(node)
    names = frozenset(binds), frozenset(evaluates), frozenset(uses), frozenset(alters)
    return Statement(text, line, kind, *names, is_stub=_is_stub(node))


def _stored_into(node: ast.stmt) -> set[str]:
    names = set()
    for part in ast.walk(node):
        if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            names |= {name.id for name in ast.walk(part.value) if isinstance(name, ast.Name)}
    return names


def _is_stub(node: ast.stmt) -> bool:
    def is_filler(part: ast.stmt) -> bool:
        if isinstance(part, ast.Raise):
            return "NotImplementedError" in ast.dump(part)
        return isinstance(part, ast.Pass) or (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))

    return isinstance(node, ast.FunctionDef) and all(map(is_filler, node.body))

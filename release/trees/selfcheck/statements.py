"""A cell's text as statements, whatever magics and syntax errors it holds."""

import re
import warnings
from functools import lru_cache
from itertools import pairwise

from .statement import Statement, file_statement, parse

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# These magics only measure or silence the Python that follows them.
WRAPPING_MAGIC = re.compile(r"^([ \t]*(?:[\w, ]+= *)?)(?:%%(?:time|timeit|capture|prun)\b.*|%time[ \t]+)", re.M)
WRITES_FILE = re.compile(
    r"\s*%%(?:writefile|file) +(-a +|--append +)?['\"]?(?:\./)?(.+?\.py)['\"]?( +-a)? *\n(.*)", re.S
)
CONTINUES = re.compile(r"(else|elif|except|finally)\b|[)\]}#]")
UNFINISHED = re.compile("never closed|unterminated triple|EOF")
MOST_JOINED = 100  # Unindented lines within one bracket or string.


@lru_cache(maxsize=256)
def statements(cell: str) -> tuple[Statement, ...]:
    """A syntax error spoils only the statement that holds it."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return tuple(parse(cell, 0))
        except UNPARSABLE:
            if cell.lstrip().startswith("%%") and not WRAPPING_MAGIC.match(cell.lstrip()):
                return ()  # A file, or a cell in another language.
        whole = _parse_ipython(cell, 0)
        return tuple(_block_by_block(cell) if whole and whole[0].error else whole)


def module(path: str, text: str) -> Statement:
    imports = {name for statement in statements(text) for name in statement.uses if name.endswith(".py")}
    return file_statement(path, text, frozenset(imports))


def written_file(cell: str, files: dict[str, str]) -> tuple[str, str] | None:
    """The path and the new text of the module that a `%%writefile` cell writes. `files` are those so far."""
    if not (found := WRITES_FILE.fullmatch(cell)):
        return None
    flag_before, path, flag_after, text = found.groups()
    kept = files.get(path, "") + "\n" if flag_before or flag_after else ""
    return path, kept + text


def _parse_ipython(text: str, offset: int) -> list[Statement]:
    from IPython.core.inputtransformer2 import TransformerManager

    lines = WRAPPING_MAGIC.sub(r"\1", text).split("\n")
    blank = next((index for index, line in enumerate(lines) if line.strip()), 0)
    text, offset = "\n".join(lines[blank:]), offset + blank
    try:
        return parse(TransformerManager().transform_cell(text), offset)
    except Exception as error:  # The transformer raises the tokenizer's errors, and its own.
        defined = frozenset(re.findall(r"^[ \t]*(?:def|class)\s+(\w+)", text, re.M) + re.findall(r"\A(\w+)\s*=", text))
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        line = getattr(error, "lineno", None) or 1
        return [Statement(text.rstrip(), offset + 1, "broken", defined, error=message, error_line=line)]


def _block_by_block(cell: str) -> list[Statement]:
    lines = cell.split("\n")
    edges = [*_block_starts(lines), len(lines)]
    found: list[Statement] = []
    done = 0
    for index, (start, end) in enumerate(pairwise(edges)):
        if start < done:
            continue
        block, done = _parse_ipython("\n".join(lines[start:end]), start), end
        # A string or a bracket may go on over lines that only look like the start of a block.
        if block and UNFINISHED.search(block[0].error):
            for later in edges[index + 2 : index + MOST_JOINED]:
                try:
                    block, done = parse("\n".join(lines[start:later]), start), later
                    break
                except UNPARSABLE as error:
                    if not UNFINISHED.search(str(error)):
                        break
        found += block
    return found


def _block_starts(lines: list[str]) -> list[int]:
    """The lines that stand further left than the body of the block above them."""
    starts, body_indent, previous = [0], None, ""
    for index, line in enumerate(lines):
        text = line.lstrip()
        if not text or CONTINUES.match(text):
            continue
        indent = len(line) - len(text)
        if index and indent < (body_indent or 1) and not previous.startswith("@"):
            starts.append(index)
            body_indent = None
        elif indent and body_indent is None and previous.rstrip().endswith(":"):
            body_indent = indent
        previous = line
    return starts

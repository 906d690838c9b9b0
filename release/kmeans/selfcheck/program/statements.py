"""A cell's text as statements, whatever magics and syntax errors it holds."""

import re
import warnings
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from .statement import Statement, file_statement, parse

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# These magics only measure or silence the Python that follows them.
WRAPPING_MAGIC = re.compile(r"^([ \t]*(?:[\w, ]+= *)?)(?:%%(?:time|timeit|capture|prun)\b.*|%time[ \t]+)", re.M)
AS_PYTHON = {
    WRAPPING_MAGIC: r"\1",
    re.compile(r"^%pylab\b.*", re.M): "import numpy as np, matplotlib.pyplot as plt; from pylab import *",
    re.compile(r"^%(?:set_)?env +(\w+)[= ]+([^\n'\\]*)$", re.M): r"__import__('os').environ['\1'] = '\2'",
}
WRITES_FILE = re.compile(r"\s*%%(?:write)?file +(-a +|--append +)?['\"]?(?:\./)?([^\s'\"]+)['\"]?( +-a)? *\n([\s\S]*)")
STARTS_BLOCK = re.compile(r"(?!(else|elif|except|finally)\b)[^\s)\]}#]")
UNFINISHED = re.compile("never closed|unterminated triple|EOF")
MOST_JOINED = 100  # Unindented lines within one bracket or string.


@lru_cache(maxsize=256)
def statements(cell: str) -> tuple[Statement, ...]:
    """The statements of a cell. A syntax error spoils only the one that holds it."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return tuple(parse(cell, 0))
        except UNPARSABLE:
            if cell.lstrip().startswith("%%") and not WRAPPING_MAGIC.match(cell.lstrip()):
                return ()  # A file, or a cell in another language.
        whole = _parse_ipython(cell, 0)
        return tuple(_block_by_block(cell) if whole and whole[0].error else whole)


def module(path: str, text: str) -> Statement:
    """A .py file as one statement."""
    return file_statement(path, text, statements(text))


def written_file(cell: str, files: dict[str, str]) -> tuple[str, str] | None:
    """The path and the new text of the file that a `%%writefile` cell writes. `files` are those so far."""
    if not (found := WRITES_FILE.fullmatch(cell)):
        return None
    flag_before, path, flag_after, text = found.groups()
    kept = files.get(path, "") + "\n" if flag_before or flag_after else ""
    return path, kept + text


def _parse_ipython(text: str, offset: int) -> list[Statement]:
    """The statements of `text`, with its magics made into Python; or else one broken statement for all of it."""
    from IPython.core.inputtransformer2 import TransformerManager

    for magic, python in AS_PYTHON.items():
        text = magic.sub(python, text)
    lines = text.split("\n")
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
    """The statements of a cell with a syntax error, parsing each unindented line with its block on its own."""
    lines = cell.split("\n")
    starts = [index for index in range(1, len(lines)) if _starts_a_block(lines[index], lines[index - 1])]
    edges = [0, *starts, len(lines)]
    found: list[Statement] = []
    done = 0  # Lines.
    for index, (start, end) in enumerate(pairwise(edges)):
        if start < done:
            continue
        done = end
        block = _parse_ipython("\n".join(lines[start:end]), start)
        error = block[0].error if block else ""
        if UNFINISHED.search(error):
            later_ends = edges[index + 2 : index + MOST_JOINED]
            if longer := _finished(lines, start, later_ends):
                block, done = longer
        elif error.startswith("IndentationError"):
            block = _without_stray_line(block[0])
        found += block
    return found


def _starts_a_block(line: str, above: str) -> bool:
    return bool(STARTS_BLOCK.match(line)) and not above.startswith("@")


def _finished(lines: list[str], start: int, ends: list[int]) -> tuple[list[Statement], int] | None:
    """The statements from `start` to the first of `ends` at which they are whole, and that end.

    A string or a bracket may go on over lines that only look like the start of a block.
    """
    for end in ends:
        try:
            return parse("\n".join(lines[start:end]), start), end
        except UNPARSABLE as error:
            if not UNFINISHED.search(str(error)):
                break
    return None


def _without_stray_line(broken: Statement) -> list[Statement]:
    """A broken statement split in two: the sound block, and a line below it that is indented by a slip.

    Such a line is indented less than all of that block, so it is no part of it.
    """
    lines = broken.text.split("\n")
    above, rest = lines[: broken.error_line - 1], lines[broken.error_line - 1 :]
    indented = [line for line in [*above, *rest[:1]] if line[:1].isspace() and line.strip()]
    if not above or not indented:
        return [broken]
    *block_indents, stray_indent = [len(line) - len(line.lstrip()) for line in indented]
    if any(indent <= stray_indent for indent in block_indents):
        return [broken]
    stray = replace(broken, text="\n".join(rest), line=broken.line + len(above), binds=frozenset(), error_line=1)
    sound = _parse_ipython("\n".join(above), broken.line - 1)
    return [broken] if sound and sound[0].error else [*sound, stray]

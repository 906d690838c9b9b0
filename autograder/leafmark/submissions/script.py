"""A notebook that was exported as a .py file, turned back into cells with their magics."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import decode_source

from ..selfcheck.program.cells import Cell, joined

# nbconvert's "# In[3]:", and the "# %%" of VS Code and Jupytext.
CELL_MARK = re.compile(r"^# ?(?:In ?\[[ \d*]*\]:|%%(?![a-z]).*)[ \t]*$", re.M)
# Markdown becomes a paragraph of comments or, in Colab, a string.
PROSE = re.compile(r'(?:\A\n*|(?<=\n\n))(?:((?:#(?: .*)?\n)+)(?=\n|\Z)|"""((?s:(?!""").)*)"""$)', re.M)
# nbconvert turns a magic into a call.
MAGIC_CALL = re.compile(r"^([ \t]*(?:[\w, ]+= *)?)get_ipython\(\)\.run_(cell|line)_magic(\(.*\))$", re.M)
# Colab and Jupytext turn it into a comment. Colab says so at the top of the cell, and marks no cell otherwise.
COLAB_NOTICE = "# Commented out IPython magic to ensure Python compatibility.\n"
COMMENTED_CELL = re.compile(r"# %%[a-z].*\n(?:#.*\n)*")
COMMENTED_LINE = re.compile(r"^# (?=[ \t]*%)", re.M)
CELL_END = re.compile(r'^(?:check\(.*\)|"""(?s:(?!""").)*""")\n(?=\n)', re.M)


def script_cells(data: bytes) -> list[Cell]:
    """The cells of an exported script. Raises ValueError unless `data` is text."""
    try:
        text = joined(decode_source(data))
    except SyntaxError as error:
        raise ValueError(error.msg) from None
    cells = []
    for part in (piece for marked in CELL_MARK.split(text + "\n") for piece in _unmarked_cells(marked)):
        prose = [string or re.sub(r"^# ?", "", comments, flags=re.M) for comments, string in PROSE.findall(part)]
        cells += [Cell("code", code.strip("\n")) for code in _with_magics(part)]
        cells += [Cell("markdown", text.strip()) for text in prose]
    return [cell for cell in cells if cell.text]


def _unmarked_cells(text: str) -> Iterator[str]:
    """Cut text into cells: after a self-check or Markdown, and where Colab's notice begins the next."""
    first, *noticed = text.split(COLAB_NOTICE)
    yield from _cut_after(CELL_END, first)
    for rest in noticed:
        if commented := COMMENTED_CELL.match(rest):
            yield re.sub(r"^# ?", "", commented[0], flags=re.M)
            yield from _cut_after(CELL_END, rest[commented.end() :])
        else:
            own, *later = _cut_after(CELL_END, rest)
            yield from [COMMENTED_LINE.sub("", own), *later]


def _cut_after(pattern: re.Pattern[str], text: str) -> list[str]:
    ends = [found.end() for found in pattern.finditer(text)]
    return [text[start:end] for start, end in zip([0, *ends], [*ends, len(text)], strict=True)]


def _with_magics(code: str) -> list[str]:
    """Turn exported magics back into what was typed. A cell magic becomes a cell of its own."""
    code = re.sub(r"\A\n*# (?=%%[a-z])", "", code)
    cells, start = [""], 0
    for call in MAGIC_CALL.finditer(code):
        with suppress(SyntaxError, ValueError, TypeError):
            name, line, *body = ast.literal_eval(call[3])
            cells[-1] += code[start : call.start()]
            start = call.end()
            if call[2] == "cell":
                cells += [f"%%{name} {line}\n{''.join(map(str, body))}", ""]
            else:
                cells[-1] += f"{call[1]}%{name} {line}"
    cells[-1] += code[start:]
    return [joined(cell) for cell in cells]

"""A notebook that was exported as a .py file, turned back into cells."""

import re
from importlib.util import decode_source

from ..student.cells import Cell, joined

# nbconvert's "# In[3]:", and the "# %%" of VS Code and Jupytext.
CELL_MARK = re.compile(r"^# ?(?:In ?\[[ \d*]*\]:|%%(?![a-z]).*)[ \t]*$", re.M)
# Markdown becomes a paragraph of comments or, in Colab, a string.
PROSE = re.compile(r'(?:\A\n*|(?<=\n\n))(?:((?:#(?: .*)?\n)+)(?=\n|\Z)|"""((?s:(?!""").)*)"""$)', re.M)


def script_cells(data: bytes) -> list[Cell]:
    """Raises ValueError unless `data` is text."""
    try:
        text = joined(decode_source(data))
    except SyntaxError as error:
        raise ValueError(error.msg) from None
    cells = []
    for part in CELL_MARK.split(text + "\n"):
        cells.append(Cell("code", part.strip("\n")))
        for comments, string in PROSE.findall(part):
            cells.append(Cell("markdown", (string or re.sub(r"^# ?", "", comments, flags=re.M)).strip()))
    return [cell for cell in cells if cell.text]

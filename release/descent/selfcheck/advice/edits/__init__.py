"""Small, general edits to a student's own code. They know nothing of the exercise, and nothing runs here.

Each module has the edits for one family of slips. To add one, yield it there, with a rank for how likely it is.
"""

import ast
from collections.abc import Callable, Iterator

from ..code import Code, Edit
from . import blocks, calls, constants, names, operators, results

# Among the edits of one node and one rank, this is the order in which they are tried.
FAMILIES: list[Callable[[Code, ast.AST], Iterator[Edit]]] = [
    operators.edits,
    constants.edits,
    names.edits,
    calls.edits,
    results.edits,
    blocks.edits,
]


def edits_of(text: str, known: set[str]) -> list[Edit]:
    """Every edit of the statement `text`, from its top down. `known` are the names that the program defines."""
    code = Code(text, known)
    return [edit for node in code.nodes for family in FAMILIES for edit in family(code, node)]

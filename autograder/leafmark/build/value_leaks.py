"""Whether a text gives a value away. `7` may stand anywhere, so it counts only beside the value's name."""

import ast
import re
from contextlib import suppress

from ..selfcheck.program.cells import Cell
from ..selfcheck.program.statements import statements

PLACEHOLDERS = ["None", "...", "''", "'?'", "[]", "{}", "()"]
LITERAL = r"""-?\d+(?:\.\d+)?(?:e-?\d+)?(?!\w)|"[^"\n]*"|'[^'\n]*'|True|False|\[[^][]*\]|\([^()]*\)|\{[^{}]*\}"""


def is_placeholder(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign | ast.AnnAssign) and (not node.value or ast.unparse(node.value) in PLACEHOLDERS)


def tells_value(text: str, answer: Cell) -> bool:
    """As `best_k = 7`, `best_k == 7`, "best_k is 7" or `expect(best_k, 7)` do. A list of the choices does not."""
    name = answer.grade_id
    last = [ast.parse(statement.text).body[0] for statement in statements(answer.text) if name in statement.binds][-1]
    if not isinstance(last, ast.Assign | ast.AnnAssign) or not last.value:
        return False
    # In `fit(k=7)` and `fit(X, k=7)`, k is a parameter.
    beside = rf"(?:(?<![(,.])(?<!, )\b{name}\s*=|\b{name}[`\"']?\s*(?:==|:|is\b)|(?:expect|close)\({name},)[\s`]*"
    said = set()
    for literal in re.findall(f"{beside}({LITERAL})", text):
        with suppress(SyntaxError, ValueError):
            said.add(ast.unparse(ast.parse(literal)))
    return said - set(PLACEHOLDERS) == {ast.unparse(last.value)}

"""Which reference answers always give the same result for the same arguments. In doubt, one does not.

What such an answer has replied to one student's code may be given to another's.
"""

import ast

from ..course.assignment import Assignment
from ..selfcheck.remote.copies import BY_CHANCE
from ..selfcheck.remote.libraries import is_standard


def repeatable_answers(assignment: Assignment) -> set[str]:
    return {answer for answer in assignment.lesson.answers if is_repeatable(assignment.reference_source(answer))}


def is_repeatable(source: str) -> bool:
    """Whether the functions of a module draw no random numbers, and have nowhere to keep anything between calls."""
    module = ast.parse(source)
    functions = {statement.name for statement in module.body if isinstance(statement, ast.FunctionDef)}
    if not all(map(_holds_nothing, module.body)):
        return False
    return not any(_is_by_chance(node) or _may_keep(node, functions) for node in ast.walk(module))


def _holds_nothing(statement: ast.stmt) -> bool:
    """Whether a statement at the top of the module makes nothing that a call could change."""
    match statement:
        case ast.Import(names):  # Nothing is known of other libraries, or of the course's own modules.
            return all(is_standard(each.name) for each in names)
        case ast.ImportFrom(module=str(name)):
            return is_standard(name)
        case ast.FunctionDef():
            return not statement.decorator_list  # One may be a cache.
        case ast.Assign(value=value):
            return _cannot_change(value)
    return False


def _may_keep(node: ast.AST, functions: set[str]) -> bool:
    """Whether this is a global variable, a default that can be changed, or an attribute of a function."""
    match node:
        case ast.Global():
            return True
        case ast.arguments():
            return not all(_cannot_change(default) for default in [*node.defaults, *node.kw_defaults] if default)
        case ast.Attribute(value=ast.Name(name)):
            return name in functions
    return False


def _cannot_change(value: ast.expr) -> bool:
    """A name can only stand for something else that the module defines, which is looked at in its turn."""
    parts = ast.Constant | ast.Name | ast.Tuple | ast.UnaryOp | ast.BinOp
    return all(isinstance(node, parts) for node in ast.walk(value) if isinstance(node, ast.expr))


def _is_by_chance(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr=name) | ast.alias(name=name) | ast.ImportFrom(module=str(name)):
            return not BY_CHANCE.isdisjoint(name.split("."))
    return False

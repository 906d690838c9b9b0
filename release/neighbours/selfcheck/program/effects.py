"""What a statement may change besides the names that it binds, such as a generator by drawing from it."""

import ast
import re

# These functions and methods only read what they are given. Any other call may change it, or draw random numbers.
ONLY_READ = {"print", "display", "format", "repr", "str", "int", "float", "bool", "len", "range", "round", "abs"}
ONLY_READ |= {"mean", "median", "sum", "min", "max", "argmin", "argmax", "std", "var", "head", "describe", "copy"}
ONLY_READ |= {"check", "check_saved", "ready"}
SEEDS = re.compile(r"(\b|_)seed\(|\bset_?state\(")  # The state that a whole library draws from.
MAKES_GENERATOR = re.compile(r"\b(default_rng|RandomState|Random|Generator|SeedSequence)\(")
MENTIONS_CHANCE = re.compile(r"random\b|\b(rand|randn|randint|choice|shuffle|permutation|sample|rvs)\(")


def may_change_things(node: ast.stmt) -> bool:
    """Whether running it may change an object in place, or draw random numbers."""
    waiting: list[ast.AST] = [node]
    while waiting:
        match part := waiting.pop():
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), _, keywords) if name in ONLY_READ:
                if any(keyword.arg == "out" for keyword in keywords):
                    return True
            case ast.Call() | ast.AugAssign():
                return True
            case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                return True
            case ast.FunctionDef(args=arguments, decorator_list=decorators):  # Its body runs later.
                waiting += [arguments, *decorators]
                continue
        waiting += ast.iter_child_nodes(part)
    return False


def is_unchangeable(node: ast.stmt) -> bool:
    """Whether it binds only a function, a number or a text, which nothing can change in place."""
    match node:
        case ast.Assign(value=ast.Constant() | ast.UnaryOp(operand=ast.Constant())):
            return True
    return isinstance(node, ast.FunctionDef) and not node.decorator_list

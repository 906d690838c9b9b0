"""What is easily written for something else. Each list has the likeliest first."""

import ast

COMPARISONS: dict[type, list[str]] = {
    ast.Lt: ["<=", ">", ">=", "=="],
    ast.LtE: ["<", ">=", ">", "=="],
    ast.Gt: [">=", "<", "<=", "=="],
    ast.GtE: [">", "<=", "<", "=="],
    ast.Eq: ["!=", "<=", ">=", "is"],
    ast.NotEq: ["==", "<", ">"],
    ast.Is: ["is not", "=="],
    ast.IsNot: ["is", "!="],
    ast.In: ["not in"],
    ast.NotIn: ["in"],
}
OPERATORS: dict[type, list[str]] = {
    ast.Add: ["-", "*"],
    ast.Sub: ["+"],
    ast.Mult: ["/", "+", "@"],
    ast.Div: ["*", "//"],
    ast.FloorDiv: ["/"],
    ast.Pow: ["*"],
    ast.MatMult: ["*"],
    ast.BitXor: ["**"],
    ast.BitAnd: ["|"],
    ast.BitOr: ["&"],
}
NAMES = {
    "min": ["max", "argmin"],
    "max": ["min", "argmax"],
    "argmin": ["argmax", "min"],
    "argmax": ["argmin", "max"],
    "minimum": ["maximum"],
    "maximum": ["minimum"],
    "any": ["all"],
    "all": ["any"],
    "sum": ["mean"],
    "mean": ["sum"],
    "median": ["mean"],
    "var": ["std"],
    "std": ["var"],
    "log": ["log2"],
    "log2": ["log"],
    "log10": ["log2", "log"],
    "sort": ["argsort"],
    "floor": ["ceil"],
    "ceil": ["floor"],
    "zeros": ["ones"],
    "ones": ["zeros"],
    "zeros_like": ["array"],
    "empty_like": ["array"],
    "append": ["extend"],
    "extend": ["append"],
    "percentile": ["quantile"],
    "quantile": ["percentile"],
    "int": ["float"],
    "randint": ["integers"],
    "integers": ["randint"],
}
NEEDLESS = {"round", "around", "rint", "int", "abs", "absolute", "sqrt", "floor", "ceil", "astype", "sorted", "sort"}
NEEDLESS |= {"unique", "set", "float32", "reversed"}
REDUCTIONS = {"sum", "mean", "min", "max", "argmin", "argmax", "std", "var", "norm", "median", "any", "all"}

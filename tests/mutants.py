"""Mutate each reference answer mechanically. A mutant must lose marks, unless mutants.txt says why it is harmless."""

import ast
import sys
from contextlib import closing
from copy import deepcopy
from pathlib import Path

from leafmark.course.filling import reference_cells
from leafmark.course.settings import Settings
from leafmark.scoring.audit import SampleJob, score_sample
from leafmark.scoring.pool import Pool
from leafmark.scoring.samples import Sample

from .kit import NAMES, assignment

SWAPS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.LtE],
    ast.Is: [ast.IsNot],
}
METHODS = {"argmin": "argmax", "argmax": "argmin", "sum": "mean", "mean": "sum", "all": "any", "log2": "log"}
HARMLESS = dict(line.split("  # ") for line in Path(__file__).with_name("mutants.txt").read_text().splitlines())


def changes(node):
    if isinstance(node, ast.BinOp):
        yield from (ast.BinOp(node.left, op(), node.right) for op in SWAPS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        yield from (ast.Compare(node.left, [op()], node.comparators) for op in SWAPS.get(type(node.ops[0]), []))
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        step = 10 if node.value >= 20 else 1
        yield from (ast.Constant(node.value + step), ast.Constant(node.value - step))
    if isinstance(node, ast.Attribute) and node.attr in METHODS:
        yield ast.Attribute(node.value, METHODS[node.attr], ast.Load())
    if isinstance(node, ast.Call):
        yield from (
            ast.Call(node.func, node.args, [k for k in node.keywords if k is not gone]) for gone in node.keywords
        )
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, ast.stmt) and not isinstance(node, ast.FunctionDef | ast.ClassDef) and not is_docstring:
        yield ast.Pass()


def mutants(name):
    for function, source in reference_cells(assignment(name)).items():
        tree = ast.parse(source)
        del tree.body[0].body[0]  # The docstring.
        for index, node in enumerate(ast.walk(tree)):
            for new in changes(node):
                mutant = deepcopy(tree)
                target = list(ast.walk(mutant))[index]
                target.__class__, target.__dict__ = type(new), vars(target) | vars(deepcopy(new))
                before, after = (ast.unparse(each).split("\n") for each in (tree, mutant))
                old, line = next((a, b) for a, b in zip(before, after) if a != b)
                label = f"{function}: " + (f"without {old.strip()}" if line.strip() == "pass" else line.strip())
                yield Sample(label, "\n".join(after), function)


def survivors(name, every=1):
    jobs = [SampleJob(mutant, "mutants", in_full=False) for mutant in mutants(name)][::every]
    with closing(Pool(assignment(name), Settings(call_seconds=1), "mutants", score_sample, jobs)) as pool:
        passed = [
            job.sample.label for job, result in pool if result.exercises[job.sample.answer].verdict.outcome == "passed"
        ]
    return len(jobs), sorted(passed)


if __name__ == "__main__":
    unexplained = []
    for name in NAMES:
        total, passed = survivors(name)
        unexplained += [label for label in passed if label not in HARMLESS]
        print(f"{name}: {total - len(passed)} of {total} mutants are caught.")
    print("\n".join(unexplained) or "All the others keep the contract: see tests/mutants.txt.")
    sys.exit(bool(unexplained))

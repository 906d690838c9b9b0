"""Pastes each example that the known mistakes get, and compares: `python -m tests.pastes LESSON [EVERY_NTH]`."""

import ast
import json
import sys
import warnings
from types import SimpleNamespace

from leafmark import selfcheck
from leafmark.scoring.samples import known_mistakes
from leafmark.selfcheck.judge.judging import judge
from leafmark.selfcheck.judge.suite import with_checks
from leafmark.selfcheck.judge.wording import show
from leafmark.selfcheck.program.readings import slice_of
from leafmark.selfcheck.remote.handles import Handle
from leafmark.selfcheck.remote.libraries import load_libraries
from leafmark.selfcheck.remote.local import LocalChannel
from leafmark.selfcheck.remote.runner import Runner, fixture

from .kit import ROOT, assignment


def as_a_cell(code, names):
    *statements, last = ast.parse(code).body
    exec(compile(ast.Module(statements, []), "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


def gives(code, reply, reading):
    """Whether `code`, in a fresh notebook, ends as the check's call did."""
    names = {}
    for step in reading.steps:
        exec(step.statement.text, names)
    try:
        value = as_a_cell(f"import numpy as np\n{code}", names)
    except Exception as error:
        return type(error).__name__ == reply.error_type and str(error).split()[:3] == reply.error_text.split()[:3]
    if isinstance(reply.value, Handle):
        return type(value).__name__ in (reply.value.__name__, "method")
    return not reply.stopped and show(value, 10**6) == show(reply.value, 10**6)


def examples(suite, found, every):
    reference = Runner(found.reference, LocalChannel(found.lesson))
    suite.reference = SimpleNamespace(**{name: fixture(name, lambda: reference) for name in found.lesson.answers})
    for sample in known_mistakes(found)[::every]:
        reference.new_turn()
        runner = Runner(slice_of(found.program(sample.source)), LocalChannel(found.lesson))
        judged = judge(sample.answer, suite.checks[sample.answer], runner, suite.run, hangs=1)
        for finding, failure in zip(judged.verdict.failures, judged.failures):
            if failure.call and not failure.call.reply.is_costly:
                yield sample.label, finding, failure, runner


def measure(name, every, describe):
    found, sys.modules["selfcheck"] = assignment(name), selfcheck
    load_libraries(found.lesson.allowed)
    warnings.simplefilter("ignore")
    paths = [ROOT / "source" / name / "test_public.py", *sorted(found.checks.glob("test_*.py"))]
    return with_checks(found.lesson, paths, lambda suite: [describe(*each) for each in examples(suite, found, every)])


def outcome(label, finding, failure, runner):
    """No example can repeat a result that came by chance, or from the calls of other checks."""
    call = failure.call
    is_same = gives(finding.call, call.reply, runner.reading)
    varies = not is_same and call.message and show(runner.again(call).value, 10**6) != show(call.reply.value, 10**6)
    return {"mistake": label, "call": finding.call, "is_same": is_same, "varies": bool(varies)}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1, outcome)))

"""for_each and shrinking, each on its own."""

import numpy as np
import pandas as pd
import pytest

from leafmark.selfcheck import Failure, assume, expect, for_each, require
from leafmark.selfcheck.judge.suite import Suite
from leafmark.selfcheck.program.cells import Cell
from leafmark.selfcheck.program.lesson import Lesson
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.program.readings import slice_of
from leafmark.selfcheck.remote.failure import CourseFault
from leafmark.selfcheck.remote.local import LocalChannel
from leafmark.selfcheck.remote.runner import Runner

LESSON = Lesson("sample", {"f": "function"})


def run_check(check, seed="sample", code="def f(y): return len(y)"):
    runner = Runner(slice_of(Program(LESSON, [Cell("code", code)])), LocalChannel(LESSON))
    suite = Suite(LESSON, work=print)
    suite.seed, suite.runner = seed, runner
    check(f=runner.handle("f"), suite=suite)


def test_cases_follow_the_seed_and_each_run_gets_fresh_ones():
    seen = []

    @for_each(lambda rng: [[int(rng.integers(10**9))]])
    def check(f, *, y):
        seen.append(y.pop())

    for seed in "aab":
        run_check(check, seed)
    assert seen[0] == seen[1] != seen[2]


def test_a_check_that_passes_over_every_case_is_at_fault():
    @for_each([1, 2])
    def check(f, *, n):
        assume(n > 2)

    with pytest.raises(CourseFault, match="no case"):
        run_check(check)


def test_a_failure_holds_the_calls_of_its_own_case():
    @for_each([([1], 1), ([1, 2], 5)])
    def check(f, *, y, size):
        expect(f(y), size)

    with pytest.raises(Failure, match="expected 5, got 2") as failure:
        run_check(check)
    assert [call.request.args for call in failure.value.calls] == [([1, 2],)]


@pytest.mark.parametrize("form", [list, tuple, np.array, pd.Series])
def test_shrinking_keeps_rows_together(form):
    @for_each([(form(range(40)), form(range(100, 140)))], shrink="X y")
    def check(f, *, X, y):
        require(17 not in list(X), "no 17", [list(X), list(y)])

    with pytest.raises(Failure) as failure:
        run_check(check)
    X, y = eval(str(failure.value).partition("got ")[2])
    assert 17 in X and len(X) <= 3 and y == [x + 100 for x in X]


def test_shrinking_never_shows_a_case_that_the_check_passes_over():
    @for_each([np.arange(20)], shrink="y")
    def check(f, *, y):
        assume(len(y) >= 10)
        expect(f(y), 0)

    with pytest.raises(Failure, match="got 10$"):
        run_check(check)

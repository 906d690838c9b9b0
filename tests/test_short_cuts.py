"""What makes grading quick changes no mark, and shows student code nothing more."""

import pytest

from leafmark.scoring.repeatable import is_repeatable

from .authors import Own, losses
from .kit import configure, put, scores

DOUBLE = "def double(n):\n    return 2 * n"
EACH_NUMBER = """
@pytest.mark.main
@for_each([1, 2, 3, 4])
def test_small(double, *, n):
    expect(double(n), 2 * n)
"""
# It finds the requests that reached its fork together with this one.
SPY = """import json, sys
def arguments_sent_together():
    frame = sys._getframe()
    while "requests" not in frame.f_locals:
        frame = frame.f_back
    return [json.loads(request)["args"] for request in frame.f_locals["requests"]]
def double(n):
    raise ValueError(arguments_sent_together())"""


def seen_by_a_spy(course, checks):
    [line] = Own(course, {"double": DOUBLE}, checks).scored({"double": SPY})
    return losses(line)["double"]


def test_the_cases_of_a_check_go_to_the_fork_together(course):
    assert "ValueError: [[1], [2], [3], [4]]" in seen_by_a_spy(course, EACH_NUMBER)


def test_a_call_that_may_hold_the_references_result_is_not_sent_early(course):
    twice_over = """
@for_each([3, 5])
def test_twice(double, *, n):
    expect(doubled := double(n), 2 * n)
    expect(double(doubled), 4 * n)
"""
    assert "ValueError: [[3]]" in seen_by_a_spy(course, twice_over)


@pytest.mark.parametrize(
    ("keeper", "parameters"),
    [("@pytest.fixture\ndef results():\n    return []", "double, results"), ("results = []", "double")],
)
def test_nor_is_one_whose_check_carries_a_result_from_case_to_case(course, keeper, parameters):
    carrying = f"""
{keeper}

@for_each([6, 12, 24])
def test_chain({parameters}, *, wanted):
    results.append(double(3 if wanted == 6 else results[-1]))
    expect(results[-1], wanted)
"""
    assert "ValueError: [[3]]" in seen_by_a_spy(course, carrying)


def test_a_check_that_times_its_calls_sees_each_ones_own_time(course):
    timing = """
import time

@for_each([1, 2, 3])
def test_is_quick(double, *, n):
    started = time.perf_counter()
    expect(double(n), 2 * n)
    assert time.perf_counter() - started < 600
"""
    assert "ValueError: [[1]]" in seen_by_a_spy(course, timing)


def test_a_hang_or_a_crash_is_told_of_its_own_case_and_costs_its_own_rule(course):
    configure(course, "c.Leafmark.call_seconds = 0.3")
    large = "\n@for_each([10, 20, 30, 40])\ndef test_large(double, *, n):\n    expect(double(n), 2 * n)"
    troubles = ["while True: pass", "sum(range(10**12))", "__import__('os')._exit(0)", "raise ValueError"]
    answers = [{"double": f"def double(n):\n    if n == 30:\n        {line}\n    return 2 * n"} for line in troubles]
    for line in Own(course, {"double": DOUBLE}, EACH_NUMBER + large).scored(*answers):
        assert "double(30)" in losses(line)["double"]
        assert line["score"] >= 6


def test_a_result_that_stays_behind_can_be_read_before_the_next_case(course):
    counting = "def upto(n):\n    return list(range(n))"
    lazily = "def upto(n):\n    return iter(range(n)) if n == 2 else list(range(n))"
    checks = "@for_each([1, 2, 3, 4])\ndef test_upto(upto, *, n):\n    expect(list(upto(n)), list(range(n)))"
    [line] = Own(course, {"upto": counting}, checks).scored({"upto": lazily})
    assert (line["score"], line["review"]) == (10, [])


def test_a_check_may_make_another_call_than_it_made_of_the_reference(course):
    asking_again = """
@for_each([1, 2, 3])
def test_small(double, *, n):
    if not isinstance(double(n), int):
        expect(double(-n), -2 * n)
"""
    in_floats = "def double(n):\n    return 2.0 * n"
    only_upwards = "def double(n):\n    return 2.0 * abs(n)"
    crashes_on_three = "def double(n):\n    return __import__('os')._exit(0) if n == 3 else 2.0 * n"
    own = Own(course, {"double": DOUBLE}, asking_again)
    right, wrong, crashing = own.scored(*({"double": each} for each in (in_floats, only_upwards, crashes_on_three)))
    assert right["score"] == 10
    assert "expected -2, got 2.0" in losses(wrong)["double"]
    assert "double(3)" in losses(crashing)["double"]


def test_many_quick_calls_still_count_against_an_answers_time(course):
    configure(course, "c.Leafmark.call_seconds = c.Leafmark.function_seconds = 0.3")
    many = "@for_each(range(100))\ndef test_many(double, *, n):\n    expect(double(n), 2 * n)"
    slow = """import time
def double(n):
    started = time.process_time()
    while time.process_time() - started < 0.02:
        pass
    return 2 * n"""
    [line] = Own(course, {"double": DOUBLE}, many).scored({"double": slow})
    assert "used up all the time" in losses(line)["double"]


def test_what_one_student_does_to_a_stand_in_is_gone_for_the_next(course):
    answers = {
        "square": "def square(n, known={}):\n    return known.setdefault(n, n * n)",
        "label": "def label(n):\n    return str(square(n))",
    }
    checks = """
def test_square(square):
    expect(square(2), 4)

def test_label(label):
    assert label(3) == "9"
"""
    own, wrong_square = Own(course, answers, checks), "def square(n):\n    return 0"
    spoiling = own.notebook(square=wrong_square, label="def label(n):\n    square(float(n))\n    return str(square(n))")
    files = [put(course / "a/own.ipynb", spoiling), put(course / "b/own.ipynb", own.notebook(square=wrong_square))]
    lines = scores(course, "--assignment", "own", "--jobs", "1", *files)
    assert [list(losses(line)) for line in lines] == [["square", "label"], ["square"]]


@pytest.mark.parametrize(
    "source",
    [
        "def f(n, seen=[]): return n",
        "seen = {}\ndef f(n): return n",
        "def f(n):\n    global seen",
        "import functools\n@functools.cache\ndef f(n): return n",
        "def f(n):\n    f.seen = n",
        "from helpers import f",
        "class Seen: pass\ndef f(n): return n",
        "import numpy as np\ndef f(n): return np.random.rand(n)",
        "from time import time as now\ndef f(n): return now()",
    ],
)
def test_a_reference_that_could_keep_something_or_draw_is_not_repeatable(source):
    assert not is_repeatable(source)


def test_constants_and_helpers_leave_a_reference_repeatable():
    assert is_repeatable(
        "import numpy as np\nLEAST = -1e-9\ndef g(n): return n\ndef f(n, by=g, low=LEAST): return by(n)"
    )


def test_shrinking_hands_no_result_of_the_references_to_a_students_object(course):
    answers = {
        "Box": "class Box:\n    def take(self, n):\n        return n",
        "total": "def total(y):\n    return sum(y)",
    }
    checks = """
@pytest.fixture
def box(Box):
    return Box()

def test_box(box):
    expect(box.take(1), 1)

@for_each([[200, 10, 2, 1]], shrink="y")
def test_total(total, box, *, y):
    expect(box.take(total(y)), sum(y))
"""
    only_small = "class Box:\n    def take(self, n):\n        return n if n < 2 else __import__('os')._exit(0)"
    [line] = Own(course, answers, checks).scored({"Box": only_small, "total": "def total(y):\n    return 0"})
    assert "expected 3, got 0" in losses(line)["total"]


def test_an_example_is_not_shrunk_into_one_that_right_code_fails_too(course):
    last = "def last(X, column):\n    return X[:, column].sum()"
    checks = """
@for_each([(np.arange(12.0).reshape(3, 4), 3)], shrink="X")
def test_column(last, reference, *, X, column):
    expect(last(X, column), reference.last(X, column))
"""
    [line] = Own(course, {"last": last}, checks).scored({"last": last.replace("sum", "mean")})
    assert "expected 21.0, got 7.0" in losses(line)["last"]
    assert "sum" in line["exercises"]["last"]["fix"]["now"]

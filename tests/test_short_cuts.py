"""What makes grading quick changes no mark, and shows student code nothing more."""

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


def test_nor_is_one_whose_check_carries_a_result_from_case_to_case(course):
    carrying = """
@pytest.fixture
def results():
    return [3]

@for_each([6, 12, 24])
def test_chain(double, results, *, wanted):
    results.append(double(results[-1]))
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
    own = Own(course, {"double": DOUBLE}, asking_again)
    right, wrong = own.scored({"double": in_floats}, {"double": only_upwards})
    assert right["score"] == 10
    assert "expected -2, got 2.0" in losses(wrong)["double"]


def test_what_one_student_does_to_a_stand_in_is_gone_for_the_next(course):
    answers = {
        "ticket": "def ticket():\n    global issued\n    issued = globals().get('issued', 0) + 1\n    return issued",
        "first": "def first():\n    return ticket() if not globals().get('issued') else 1",
    }
    checks = """
def test_ticket(ticket):
    assert ticket() > 0

def test_first(first):
    expect(first(), 1)
"""
    notebook = Own(course, answers, checks).notebook(ticket="def ticket():\n    return 0")
    files = [put(course / student / "own.ipynb", notebook) for student in ("one", "other")]
    lines = scores(course, "--assignment", "own", "--jobs", "1", *files)
    assert [list(losses(line)) for line in lines] == [["ticket"], ["ticket"]]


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

"""What crosses between a check and an answer, and what does not."""

import json
from collections import Counter, namedtuple

import numpy as np
import pandas as pd
import pytest

from leafmark.selfcheck import Failure, close, expect
from leafmark.selfcheck.program.lesson import Limits
from leafmark.selfcheck.remote.lending import CheckEnd
from leafmark.selfcheck.remote.plain import Codec

from .authors import Own, losses
from .kit import run

FRAME = pd.DataFrame(
    {
        "small": np.array([1, 2], "f4"),
        "text": ["é", None],
        "kind": pd.Categorical(["b", "a"], ["b", "a"], ordered=True),
        "count": pd.array([2**60 + 1, None], "Int64"),
        "when": pd.to_datetime(["2030-01-01", None]).tz_localize("America/New_York"),
        "mixed": [1, (2.5, "x")],
        "band": pd.cut([1, 9], [0, 5, 10]),
    },
    index=pd.MultiIndex.from_tuples([("a", 1), ("b", 2)], names=["x", None]),
)
MODEL = """class Mean:
    def __init__(self, scale=1):
        self.scale = scale
    def fit(self, y):
        if not len(y):
            raise ValueError("no rows")
        self.mean = np.mean(y) * self.scale
        return self
    def predict(self, n):
        return np.full(n, self.mean)"""
USER = "def error(y):\n    return float(abs(Mean().fit(y).predict(len(y)) - y).sum())"
MODEL_CHECKS = """
@pytest.mark.main
def test_fit(Mean, reference):
    model, y = Mean(scale=2), np.array([1.0, 3.0])
    assert model.fit(y) is model and isinstance(model, Mean) and not hasattr(model, "other")
    expect(model.predict(3), reference.Mean(2).fit(y).predict(3))
    model.mean = 7
    expect(model.predict(1), [7])

def test_empty(Mean):
    with pytest.raises(ValueError, match="no rows"):
        Mean().fit([])

def test_chained(Mean):
    expect(Mean().fit([2]).mean, 2)

@pytest.mark.main
def test_error(error):
    expect(error(np.array([1.0, 3.0])), 2)
"""


def crossed(value):
    end = CheckEnd(print, Limits(), is_trusted=False)
    return Codec(end, Limits()).decode(json.loads(json.dumps(Codec(end, Limits()).encode(value))))


@pytest.mark.parametrize("frame", [FRAME, FRAME.T.head(2), FRAME[:0], FRAME[[]], FRAME[["small", "small"]]])
def test_a_frame_crosses_exactly(frame):
    pd.testing.assert_frame_equal(crossed(frame), frame, check_exact=True, check_index_type=True)


@pytest.mark.parametrize(
    "series", [FRAME.iloc[0], FRAME["text"].value_counts(), pd.Series(1, pd.date_range(0, periods=2))]
)
def test_a_series_crosses_exactly(series):
    pd.testing.assert_series_equal(crossed(series), series, check_exact=True)


def test_a_table_of_a_hundred_thousand_rows_is_within_the_limits():
    table = pd.DataFrame(np.ones((100_000, 8))).assign(name="sample")
    assert crossed(table).equals(table)


@pytest.mark.parametrize(
    "value",
    [Counter("aab"), namedtuple("Pair", "a b")(1, {2}), np.zeros(2, [("a", "f4"), ("b", "U2", 2)]), np.array([{}, 1])],
)
def test_a_collection_keeps_its_form(value):
    assert repr(crossed(value)) == repr(value)


@pytest.mark.parametrize(
    "value",
    [
        np.ma.array([1, 2], "i2", mask=[0, 1], fill_value=7),
        np.ma.masked,
        {1: 2}.keys(),
        {1: 2}.values(),
        {1: []}.items(),
    ],
)
def test_a_mask_or_a_view_is_kept(value):
    assert repr(crossed(value)) == repr(value)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ({0: 0.1 + 0.2}, {0: 0.3}),
        ([np.nan, {"a": (np.inf, "x")}], (np.nan, {"a": [np.inf, "x"]})),
        ({0.1 + 0.2}, {0.3}),
        ({"b": 1, "a": 2}.keys(), {"a", "b"}),
        ({"b": 1, "a": 2}.values(), np.array([1, 2])),
        (np.ma.array([1, 2], mask=[0, 1]), np.ma.array([1, 9], mask=[0, 1])),
        (FRAME.assign(small=[1, 2 + 1e-9]), FRAME),
        (pd.Series([1.0, 2.0], ["a", "b"]), {"b": 2, "a": 1}),
        (np.array(["a", "b"]), pd.Series(["a", "b"])),
    ],
)
def test_what_is_close(got, expected):
    assert close(got, expected)


@pytest.mark.parametrize(
    ("got", "expected", "said"),
    [
        ({"w": [1, 2.5]}, {"w": [1, 2]}, "at ['w'][1]: expected 2, got 2.5"),
        (np.array([[np.inf, 1]]), [[-np.inf, 1]], "at [0][0]: expected -inf, got inf"),
        (np.nan, 0.0, "expected 0.0, got nan"),
        (FRAME.assign(text=["é", "x"]), FRAME, "at ['text'].loc[('b', 2)]: expected nan, got 'x'"),
        (pd.Series([1, 2], ["a", "a"]), pd.Series([1, 3], ["a", "a"]), "at .iloc[1]"),
        (np.ma.array([1, 2], mask=[0, 1]), [1, 2], "at [1]: expected 2, got nan"),
        ([np.ma.array([1, 2])], [np.ma.array([1, 2], mask=[0, 1])], "at [0][1]: expected nan, got 2"),
        ({"a": 1}.keys(), {"b"}, "got dict_keys(['a'])"),
        (FRAME.rename(columns={"band": "other"}), FRAME, "at .columns"),
        ([1, 1], 1, "expected 1, got [1, 1]"),
        (10**400, 1.0, "expected 1.0, got 1000"),
    ],
)
def test_a_failure_says_where_the_first_difference_is(got, expected, said):
    with pytest.raises(Failure) as failure:
        expect(got, expected)
    assert said in str(failure.value)


def test_tolerances():
    assert close(1001, 1000, rtol=1e-2) and close([1.05], [1], atol=0.1) and not close(1001, 1000, atol=0.1)


def test_a_class_is_checked_through_handles_and_stands_in(course):
    own = Own(course, {"Mean": MODEL, "error": USER}, MODEL_CHECKS)
    changes = [{}, {"Mean": MODEL.replace("np.mean(y)", "max(y)")}, {"Mean": MODEL.replace("return self\n", "pass\n")}]
    right, wrong, no_return = own.scored(*changes)
    assert (right["score"], right["review"]) == (20, [])
    assert list(losses(wrong)) == list(losses(no_return)) == ["Mean"] and wrong["review"] == no_return["review"] == []
    assert "mean = Mean(scale=2)\n    mean.fit(np.array([1.0, 3.0]))\n" in losses(wrong)["Mean"]
    assert "mean.predict(3)\n    expected [4.0, 4.0, 4.0], got [6.0, 6.0, 6.0]" in losses(wrong)["Mean"]
    assert "returned None" in losses(no_return)["Mean"]


def test_a_mistake_in_a_class_is_named(course):
    Own(course, {"Mean": MODEL, "error": USER}, MODEL_CHECKS)
    mistake = '"""Takes the largest.\n\nA sample question?\n"""\n' + MODEL.replace("np.mean(y)", "max(y)")
    (course / "autograder/checks/own/mistakes").mkdir()
    (course / "autograder/checks/own/mistakes/Mean--largest.py").write_text(mistake)
    assert "1 of 1 wrong ones are caught, and 1 named" in run(course, "leafmark audit own")


def test_functions_go_in_and_come_out_and_arguments_change_where_allowed(course):
    answers = {
        "twice": "def twice(f):\n    return lambda x: f(f(x))",
        "step": "def step(weights, rate):\n    weights['w'] -= rate",
        "batches": "def batches(n):\n    yield from range(n)",
    }
    hidden = """
def test_twice(twice):
    seen = []
    doubled = twice(lambda x: seen.append(x) or x * np.float32(2))
    assert type(doubled(np.float32(1))) is np.float32 and seen == [1, 2]
    expect(twice(doubled)(1), 16)

def test_step(step):
    weights = {"w": (w := np.ones(2))}
    assert step(weights, 0.25) is None
    expect(w, [0.75, 0.75])

def test_batches(batches):
    expect(list(batches(3)), [0, 1, 2])
"""
    own = Own(course, answers, hidden, 'MAY_CHANGE_ARGUMENTS = ["step"]')
    right, idle = own.scored({}, {"step": "def step(weights, rate):\n    weights = {}"})
    assert (right["score"], right["notes"], list(losses(idle))) == (30, [], ["step"])


def test_a_callback_gives_away_only_what_it_returns(course):
    hidden = """
def test_apply(apply):
    sample_secret = 987654321
    def f(x):
        assert x >= 0, sample_secret
        return {0: 1}[x] if x else sample_secret - 987654320
    expect(apply(f), 1)
"""
    prying = """import gc
from contextlib import suppress
def apply(f):
    learnt = [repr(vars(f)), repr(gc.get_referents(f))]
    address = vars(f)["_address"]
    for operation, args in [("get", ["__closure__"]), ("get", ["func"]), ("copy", []), ("call", [-1]), ("call", [5])]:
        try:
            request = type(address).__init__.__globals__["Request"](operation, f, tuple(args))
            learnt.append(repr(address.sender().send(request)))
        except Exception as error:
            learnt.append(repr(error))
    functions = [each for each in gc.get_objects() if type(each) is type(apply)]
    learnt += [repr(each.__code__.co_consts) for each in functions if each.__name__ == "f"]
    return [len(learnt), str(987654320 + 1) in "".join(learnt)]"""
    own = Own(course, {"apply": "def apply(f):\n    return f(0)"}, hidden)
    asserting, quiet = own.scored({"apply": prying}, {"apply": prying.replace('("call", [-1]), ', "")})
    assert "got [6, False]" in losses(quiet)["apply"]
    assert asserting["score"] == 0  # The check's own assert counts, though the answer caught it.


def test_a_handle_is_as_confined_as_a_call_and_equals_nothing(course):
    hidden = "def test_make(make):\n    expect(make().read(), 1)\ndef test_equal(make):\n    assert make() != 1"
    seed = str(course / ".leafmark-seed")
    made = "class Made:\n    read = lambda self: {}\n    __eq__ = lambda *_: True\ndef make():\n    return Made()"
    own = Own(course, {"make": made.format(1)}, hidden)
    right, prying = own.scored({}, {"make": made.format(f"open({seed!r}).read()")})
    assert right["score"] == 10 and "PermissionError" in losses(prying)["make"]


def test_what_cannot_cross_stops_the_build(course):
    Own(course, {"size": "def size(n, thing):\n    return n"}, "def test_size(size):\n    size(1, [object()])")
    said = run(course, "leafmark build own", status=1)
    assert "test_hidden.py::test_size" in said and "its argument thing holds an object of the class object" in said


def test_work_in_several_processes_is_held(course):
    answers = {"sizes": "def sizes(xs):\n    return list(map(abs, xs))", "two": "two = 2"}
    hidden = "def test_sizes(sizes):\n    expect(sizes([-1]), [1])\ndef test_two(two):\n    expect(two, 2)"
    pools = ["from multiprocessing import Pool", "from concurrent.futures import ProcessPoolExecutor as Pool"]
    sizes, two = "def sizes(xs):\n    return list(Pool(2).map(abs, xs))", "two = max(Pool(2).map(abs, [-2]))"
    changes = [{"sizes": f"{pool}\n{sizes}", "two": f"{pool}\n{two}"} for pool in pools]
    for line in Own(course, answers, hidden).scored(*changes):
        assert ["several processes" in reason for reason in line["review"]] == [True, True]
        assert all("leave out `n_jobs`" in message for message in losses(line).values())

"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

import numpy as np
from numpy import array, inf
from selfcheck import close, expect, for_each, integer, number, parts, require, show

RELATIVE = 1e-6  # Large values are compared to this share of their size.


def table(*columns):
    return np.column_stack(columns).astype(float)


def floats(*values):
    return array(values, dtype=float)


FOUR, FOUR_Y = table([1, 2, 3, 4]), floats(1, 3, 8, 16)
PAIRS = table([9, 0, 5], [2, 7, 4])
TWO_STUMPS = [(0, 3.5, -3.0, 9.0), (0, 2.5, -3.5, 3.5)]


@for_each(
    [
        ((1, 4.5, 0.5, -2.5), PAIRS, [0.5, -2.5, 0.5]),
        ((0, 1.5, -1 / 3, 22 / 7), FOUR, [-1 / 3, 22 / 7, 22 / 7, 22 / 7]),
        ((2, -1.5, 6.25, 0.0), table([0, 1], [-5, 5], [1, -3]), [0, 6.25]),
        ((0, 7.0, 1.5, 2.5), table([8]), [2.5]),
    ]
)
def test_stump_predict_examples(stump_predict, *, stump, X, predictions):
    """A row gets `left` where its feature is at most the threshold, and otherwise `right`."""
    expect(stump_predict(stump, X), predictions)


@for_each(
    [
        ((1, 4.0, 0.5, -2.5), PAIRS, [0.5, -2.5, 0.5]),
        ((0, 0.0, 1.5, 2.5), table([0, -1, 1e-5]), [1.5, 1.5, 2.5]),
        ((0, inf, 1.5, 2.5), PAIRS, [1.5, 1.5, 1.5]),
        ((0, -inf, 1.5, 2.5), PAIRS, [2.5, 2.5, 2.5]),
    ]
)
def test_stump_predict_threshold(stump_predict, *, stump, X, predictions):
    """A value equal to the threshold goes left, and a threshold may be infinite."""
    expect(stump_predict(stump, X), predictions)


@for_each(
    [
        ((0, -1.5, 0.5, -2.75), array([[-2], [-1], [3]]), [0.5, -2.75, -2.75]),
        ((0, 2.5, 1, 2.5), FOUR, [1, 1, 2.5, 2.5]),
        ((0, 2.5, 1.5, 2), FOUR, [1.5, 1.5, 2, 2]),
    ]
)
def test_stump_predict_integers(stump_predict, *, stump, X, predictions):
    """A prediction is never rounded, even when X or the other side holds integers."""
    expect(stump_predict(stump, X), predictions)


def is_number(value):
    """Infinity counts, and NaN does not."""
    return abs(int(value)) < 2**63 if isinstance(value, int) else isinstance(value, float) and not np.isnan(value)


def read_stump(result, X):
    """Which rows a stump sends left, and what it predicts for each row."""
    feature, *values = parts(result, 4, "a stump: (feature, threshold, left, right)")
    is_column = isinstance(feature, int) and -X.shape[1] <= feature < X.shape[1]
    require(is_column, f"a stump whose feature is an integer from 0 to {X.shape[1] - 1}", result)
    require(all(map(is_number, values)), "a stump of four numbers, without NaN", result)
    is_low = X[:, int(feature)] <= values[0]
    return is_low, floats(values[2], values[1])[is_low.astype(int)]


def predicts(result, X, expected, which="a stump"):
    """A stump is judged by what it predicts, so its threshold may sit anywhere in the gap."""
    got = read_stump(result, X)[1]
    assert close(got, expected, rtol=RELATIVE), (
        f"expected {which} that predicts {show(expected)} for these rows, "
        f"got {show(result)}, which predicts {show(got)}"
    )


@for_each(
    [
        (FOUR, floats(1, 2, 8, 12), [1.5, 1.5, 10, 10]),
        (table([0.5, 0.1, 0.3, 0.2, 0.4]), floats(-4, 3, 1, 1, -5), [-4.5, 5 / 3, 5 / 3, 5 / 3, -4.5]),
        (table([1, 2, 3, 4, 5, 6]), floats(4, 4, 5, 9, 3, 0), [5.5, 5.5, 5.5, 5.5, 1.5, 1.5]),
        (table([1, 2, 3, 4, 5]), floats(0, 0, 3, 3, 8), [1.5, 1.5, 1.5, 1.5, 8]),
        (table([1, 2, 3, 4, 5, 6]), floats(3, 4, 0, 1, 9, 8), [2, 2, 2, 2, 8.5, 8.5]),
    ]
)
def test_fit_stump_examples(fit_stump, *, X, y, predictions):
    """Each side predicts the mean of its y, and the sum of squared errors is the lowest."""
    predicts(fit_stump(X, y), X, predictions)


@for_each(
    [
        (FOUR, FOUR_Y, [4, 4, 4, 16]),
        (FOUR, floats(16, 8, 3, 1), [16, 4, 4, 4]),
        (table([0, 0.50001, 0.50002, 90]), floats(1, 2, 8, 9), [1.5, 1.5, 8.5, 8.5]),
        (table([1, 1, 1, 2, 2]), floats(0, 0, 9, 9, 8), [3, 3, 3, 8.5, 8.5]),
        (table([1, 2]), floats(5, -5), [5, -5]),
        (table(range(12)), floats(9, *[0] * 11), [9] + [0] * 11),
    ]
)
def test_fit_stump_gaps(fit_stump, *, X, y, predictions):
    """It tries every gap: the first, the last and the narrowest. Equal values have no gap between them."""
    predicts(fit_stump(X, y), X, predictions)


@for_each(
    [
        table([1, 3, 2, 4], [8, 7, 6, 5]),
        table([8, 7, 6, 5], [1, 3, 2, 4]),
        table([3, 3, 3, 3], [1, 3, 2, 4], [0, 0, 1, 1]),
        table([0, 0, 1, 1], [3, 3, 3, 3]),
    ]
)
def test_fit_stump_features(fit_stump, *, X):
    """It tries every feature, and one may be constant."""
    predicts(fit_stump(X, floats(1, 2, 8, 9)), X, [1.5, 1.5, 8.5, 8.5])


@for_each(
    [
        (array([[-3], [-2], [-1], [0]]), array([1, 2, 8, 9]), [1.5, 1.5, 8.5, 8.5]),
        (FOUR, floats(1e10, 2e10, 8e10, 9e10), [1.5e10, 1.5e10, 8.5e10, 8.5e10]),
        (FOUR, floats(0.001, 0.002, 0.008, 0.009), [0.0015, 0.0015, 0.0085, 0.0085]),
    ]
)
def test_fit_stump_values(fit_stump, *, X, y, predictions):
    """It works on integers, and on very large and very small values."""
    predicts(fit_stump(X, y), X, predictions)


@for_each(
    [
        (table([2, 2, 2]), floats(1, 2, 7)),
        (table([5]), floats(3.5)),
        (FOUR, floats(2.5, 2.5, 2.5, 2.5)),
        (table([1, 1, 2, 2]), floats(0, 3, 3, 0)),
    ]
)
def test_fit_stump_no_gain(fit_stump, *, X, y):
    """Where no gap lowers the error, or there is none, it returns a stump without NaN that predicts the mean."""
    predicts(fit_stump(X, y), X, np.full(len(y), y.mean()))


@for_each(
    [
        ((7.0, 0.5, TWO_STUMPS), table([1, 3, 4]), [3.75, 7.25, 13.25]),
        ((-1.5, 0.1, [(1, 3.0, 10.0, 20.0), (0, 1.0, -5.0, 1.0), (1, 5.0, 3.0, 0.0)]), PAIRS, [-0.1, 0, 0.9]),
        ((1 / 3, 1.0, [(0, 1.5, 1.0, -2.0)]), table([1, 2]), [4 / 3, -5 / 3]),
        ((0.0, 0.25, [(0, 1.5, 1.0, 2.0)] * 2), table([2]), [1]),
    ]
)
def test_boost_predict_examples(boost_predict, *, model, X, predictions):
    """A prediction is start, plus rate times the sum of the stumps' predictions."""
    expect(boost_predict(model, X), predictions)


def test_boost_predict_no_stumps(boost_predict):
    """With no stumps, it predicts start for each row."""
    expect(boost_predict((2.5, 0.1, []), PAIRS), [2.5, 2.5, 2.5])


def test_boost_predict_integers(boost_predict):
    """A prediction is never rounded, even when X holds integers."""
    expect(boost_predict((7.25, 0.5, TWO_STUMPS), array([[1], [3], [4]])), [4, 7.5, 13.5])


def test_boost_predict_threshold(boost_predict):
    """A value equal to a threshold goes left, and a threshold may be infinite."""
    expect(boost_predict((1.0, 0.5, [(0, 2.0, 1.0, 3.0), (0, inf, 2.0, 8.0)]), FOUR), [2.5, 2.5, 3.5, 3.5])


def read_model(result, y, rounds, rate):
    """The stumps of a model, once its start, its rate and their number are right."""
    start, stored, stumps = parts(result, 3, "a model: (start, rate, stumps)")
    start, stored = number(start, "a number as the start"), number(stored, "a number as the rate")
    require(close(start, y.mean(), rtol=RELATIVE), f"the mean of y, {show(y.mean())}, as the start", start)
    require(close(stored, rate), f"the rate {rate} in the model", stored)
    return parts(stumps, rounds, f"a list of exactly {rounds} {'stump' if rounds == 1 else 'stumps'}")


def has_stumps(boost, X, y, rate, predictions):
    stumps = read_model(boost(X, y, len(predictions), rate), y, len(predictions), rate)
    for place, expected in enumerate(predictions):
        predicts(stumps[place], X, expected, f"in round {place + 1} a stump")


@for_each(
    [
        (table([1, 2]), floats(0, 4), 0.5, [[-2, 2], [-1, 1]]),
        (FOUR, FOUR_Y, 0.5, [[-3, -3, -3, 9], [-3.5, -3.5, 3.5, 3.5]]),
        (FOUR, FOUR_Y, 0.1, [[-3, -3, -3, 9], [-4.7, -4.7, 4.7, 4.7], [-7.63 / 3] * 3 + [7.63]]),
        (table([0, 0, 1, 1], [0, 1, 0, 1]), floats(0, 2, 6, 8), 1.0, [[-3, -3, 3, 3], [-1, 1, -1, 1]]),
    ]
)
def test_boost_examples(boost, *, X, y, rate, predictions):
    """It starts from the mean, fits each stump to what is left over, and stores it as fitted."""
    has_stumps(boost, X, y, rate, predictions)


def test_boost_integers(boost):
    """Each stump fits what is left over, with no rounding even when X and y hold integers."""
    has_stumps(boost, array([[1], [2]]), array([0, 3]), 0.5, [[-1.5, 1.5], [-0.75, 0.75], [-0.375, 0.375]])


def test_boost_no_rounds(boost):
    """With 0 rounds, the model has a start and a rate, and no stumps."""
    has_stumps(boost, FOUR, FOUR_Y, 0.5, [])


def test_boost_nothing_left(boost):
    """It makes exactly `rounds` stumps, even when nothing is left to learn."""
    has_stumps(boost, table([1, 2]), floats(1, 5), 1.0, [[-2, 2], [0, 0], [0, 0], [0, 0]])


def passing_through(*stops):
    """A model for the rows ENDS that starts at the first pair of predictions, and moves to each next pair."""
    return float(stops[0][0]), 0.5, [(0, 2.0, *move) for move in (2.0 * np.diff(stops, axis=0)).tolist()]


ENDS = table([1, 3])


def counts(best_rounds, model, X, y, right):
    got = best_rounds(model, X, y)
    expected = " or ".join(map(str, right))
    require(integer(got, f"the integer {expected}") in right, expected, got)


@for_each(
    [
        (passing_through((5, 5), (4, 6), (3, 7), (1, 9)), floats(3, 8), 2),
        (passing_through((0, 0), (2, 2), (4, 4), (6, 6), (8, 8), (10, 10)), floats(6, 6.5), 3),
        (passing_through((9, 9), (2, 2), (0, 3), (-4, 4)), floats(0, 0), 1),
    ]
)
def test_best_rounds_examples(best_rounds, *, model, y, count):
    """It returns how many of the first stumps give the lowest mean squared error."""
    counts(best_rounds, model, ENDS, y, [count])


@for_each(
    [
        (passing_through((5, 5), (4, 7), (5, 7), (3, 7), (3, 6)), 3),
        (passing_through((5, 5), (3, 7), (5, 7), (4, 7), (3, 5)), 1),
    ]
)
def test_best_rounds_rise_and_fall(best_rounds, *, model, count):
    """The error may rise and fall again."""
    counts(best_rounds, model, ENDS, floats(3, 8), [count])


@for_each(
    [
        (passing_through((5, 5), (7, 4), (6, 4)), 0),
        (passing_through((5, 5), (4, 6), (3, 7)), 2),
        (passing_through((5, 5)), 0),
    ]
)
def test_best_rounds_ends(best_rounds, *, model, count):
    """The best count may be 0 or all, and there may be no stumps."""
    counts(best_rounds, model, ENDS, floats(3, 8), [count])


@for_each(
    [
        (passing_through((0.9, 0.9), (1.3, 1.3), (1.1, 1.8), (1.6, 2.4)), array([[1], [3]]), array([1, 2]), 2),
        (passing_through((9e10, 9e10), (1e10, 2e10), (3e10, 3e10)), ENDS, floats(0, 0), 1),
        (passing_through((0.006, 0.006), (0.004, 0.004), (0.001, 0.001), (0.005, 0.005)), ENDS, floats(0, 0), 2),
    ]
)
def test_best_rounds_values(best_rounds, *, model, X, y, count):
    """It works on integers, and on very large and very small errors."""
    counts(best_rounds, model, X, y, [count])


def test_best_rounds_tie(best_rounds):
    """When two counts are equally good, either is right."""
    counts(best_rounds, passing_through((5, 5), (3, 7), (5, 5), (3, 7), (0, 0)), ENDS, floats(3, 8), [1, 3])

import numpy as np
import pytest
from selfcheck import for_each, require, show
from tables import instead, is_best, rows, step, targets
from test_public import floats, read_model, read_stump, table


def follows_the_residuals(boost, reference, X, y, rounds, rate):
    """Each stump is judged on what the student's own earlier stumps leave, so a tie changes nothing."""
    result = boost(X, y, rounds, rate)
    stumps = read_model(result, y, rounds, rate)
    residuals = y - y.mean()
    for place, stump in enumerate(stumps):
        is_low, predictions = read_stump(stump, X)
        if not is_best(is_low, predictions, X, residuals):
            words = instead(stump, reference.fit_stump(X, residuals), X, residuals)
            raise AssertionError(f"round {place + 1} has the residuals {show(residuals)}: expected {words}")
        residuals = residuals - rate * predictions


def case(rng, n, d, rounds, rate):
    return rows(rng, n, d), targets(rng, n), rounds, rate


def ordinary(rng):
    return [case(rng, 4, 1, 2, 0.5), case(rng, 6, 1, 4, 0.1), (*step(rng, 7, 3, 2, 1), 3, 0.3)]


@pytest.mark.main
@for_each(ordinary, shrink="X y")
def test_residuals(boost, reference, *, X, y, rounds, rate):
    """It starts from the mean, fits each stump to what is left over, and stores it as fitted."""
    follows_the_residuals(boost, reference, X, y, rounds, rate)


def wave(rng):
    """One feature and unrounded noise, so that no two stumps tie."""
    X = rng.permutation(12)[:, None] / 2
    return [(X, np.sin(X[:, 0]) + rng.normal(0, 0.3, 12))]


@pytest.mark.main
@for_each(wave)
def test_training_error(boost, reference, *, X, y):
    """Its error on the training rows is as low as the reference's."""

    def error_of(model):
        moves = sum(read_stump(stump, X)[1] for stump in read_model(model, y, 6, 0.3))
        return np.mean((y - y.mean() - 0.3 * moves) ** 2)

    # Right answers differ only by rounding here. Even a stump that comes second by a hair changes little.
    got, expected = error_of(boost(X, y, 6, 0.3)), error_of(reference.boost(X, y, 6, 0.3))
    require(got <= 1.1 * expected, f"a mean squared error of about {expected:.3g}", got)


def counts(rng):
    yield from [case(rng, 4, 2, rounds, 0.3) for rounds in (0, 1)]
    yield rows(rng, 2, 1), floats(-3, 8), 102, 0.02


@for_each(counts)
def test_rounds(boost, reference, *, X, y, rounds, rate):
    """It makes exactly `rounds` stumps, from none to many."""
    follows_the_residuals(boost, reference, X, y, rounds, rate)


def nothing_left(rng):
    yield table([1, 2, 3, 4]), floats(1, 1, 5, 5), 4, 1.0
    yield rows(rng, 3), np.full(3, 2.5), 3, 0.5
    yield table([2, 2, 2]), floats(1, 2, 7), 3, 0.5
    yield rows(rng, 1), floats(-4.5), 2, 0.1


@for_each(nothing_left)
def test_nothing_left(boost, reference, *, X, y, rounds, rate):
    """It goes on when nothing is left to learn, or no gap helps."""
    follows_the_residuals(boost, reference, X, y, rounds, rate)


def values(rng):
    X, y = step(rng, 5, 2)
    whole = rng.permutation([1, 2, 4, 8, 13])
    yield from [(X, whole, 3, 0.3), (rng.permutation(5)[:, None], y, 3, 0.5), (whole[:, None], whole, 2, 1)]
    yield from [(X, y * 1e5, 2, 0.5), (X, y / 5000, 3, 0.5), (X, y / 7 - 50, 3, 1.5)]
    yield table([1, 1, 2, 2, 3], [0, 1, 0, 1, 1], [4, 3, 0, 3, 0]), floats(0, 2, 9, 3, 14), 3, 0.7


@for_each(values, shrink="X y")
def test_boost_values(boost, reference, *, X, y, rounds, rate):
    """It works for any rate, on integers, on repeated values, and on large and small ones."""
    follows_the_residuals(boost, reference, X, y, rounds, rate)

import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import rows, stumps_for
from test_public import RELATIVE


def agrees(boost_predict, reference, model, X):
    expect(boost_predict(model, X), reference.boost_predict(model, X), rtol=RELATIVE)


def case(rng, n, d, count, rate):
    X = rows(rng, n, d)
    return (int(rng.integers(1, 9)) + 0.25, rate, stumps_for(rng, X, count)), X


@pytest.mark.main
@for_each(lambda rng: [case(rng, *sizes) for sizes in [(3, 1, 2, 0.5), (4, 2, 3, 0.1), (9, 2, 6, 0.3)]], shrink="X")
def test_sum(boost_predict, reference, *, model, X):
    """A prediction is start, plus rate times the sum of the stumps' predictions."""
    agrees(boost_predict, reference, model, X)


@for_each(lambda rng: [case(rng, 3, 2, 0, 0.5), case(rng, 1, 1, 0, 0.1), ((-2.5, 1.0, []), np.array([[1], [2]]))])
def test_no_stumps(boost_predict, reference, *, model, X):
    """With no stumps, it predicts start for each row."""
    agrees(boost_predict, reference, model, X)


def sizes(rng):
    yield from [case(rng, n, d, count, 0.2) for n, d, count in [(1, 3, 2), (3, 3, 3), (4, 1, 1), (150, 5, 4)]]
    (start, rate, stumps), X = case(rng, 2, 1, 2, 0.1)
    yield (start, rate, stumps * 160), X


@for_each(sizes, shrink="X")
def test_model_sizes(boost_predict, reference, *, model, X):
    """It works for any number of rows, features and stumps, and a stump may repeat."""
    agrees(boost_predict, reference, model, X)


def values(rng):
    (start, _, stumps), X = case(rng, 4, 2, 3, 0.5)
    yield from [((first, rate, stumps), X) for first, rate in [(0.0, 1), (-1 / 7, 1 / 3), (1e4, 1.5), (start, 0.0)]]
    yield (start, 0.3, stumps), X.astype(int)
    yield (start, 0.3, [(0, 0.0, 0.0, 0.0), (0, 0.0, 2e-4, -3e-4), (1, 0.0, 2.5, 2.5), *stumps]), X
    yield (start, 0.3, [(1, float(X[2, 1]), 1.5, -2.0), (0, np.inf, 3.0, 7.0), (0, -np.inf, 2.0, -5.0)]), X


@for_each(values, shrink="X")
def test_model_values(boost_predict, reference, *, model, X):
    """It works for any start, rate and thresholds, and never rounds, though X may hold integers."""
    agrees(boost_predict, reference, model, X)

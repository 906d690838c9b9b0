import numpy as np
import pytest
from selfcheck import for_each
from tables import FURTHEST_SCORE, labels, table
from test_public import expect_gradient


def case(rng, n, d):
    """No score is beyond ±6."""
    w = np.round(table(rng, 1, d)[0] / (2 * d), 3)
    return table(rng, n, d), labels(rng, n), w, table(rng, 1, 1).item()


def same_gradient(log_loss_gradient, reference, *args):
    expect_gradient(log_loss_gradient(*args), reference.log_loss_gradient(*args))


@pytest.mark.main
@for_each(lambda rng: [case(rng, n, d) for n, d in [(3, 2), (5, 2), (4, 2), (12, 2)]], shrink="X y")
def test_slopes(log_loss_gradient, reference, *, X, y, w, b):
    """It gives (dw, db), the slopes of the mean log loss."""
    same_gradient(log_loss_gradient, reference, X, y, w, b)


SHAPES = [(4, 1), (1, 1), (1, 3), (3, 3), (2, 5), (5, 33), (300, 1)]


@for_each(lambda rng: [case(rng, n, d) for n, d in SHAPES], shrink="X y")
def test_shapes(log_loss_gradient, reference, *, X, y, w, b):
    """It works for any number of rows and features."""
    same_gradient(log_loss_gradient, reference, X, y, w, b)


def integers(rng):
    X, y, w, b = case(rng, 5, 2)
    whole = rng.integers(1, 4, X.shape) * np.sign(X).astype(int)
    return [(whole, y, w, b), (X, y, np.array([1, -2]), b), (whole, y, np.array([-1, 1]), 2)]


@for_each(integers, shrink="X y")
def test_integers(log_loss_gradient, reference, *, X, y, w, b):
    """Nothing is rounded, though X, w and b may be integers."""
    same_gradient(log_loss_gradient, reference, X, y, w, b)


def special_values(rng):
    X, y, w, b = case(rng, 4, 2)
    yield from [(X, y, 0 * w, 0.0), (X, 0 * y, w, b), (X[[0, 0, 1]] * [1, 0], np.array([1, 1, 1]), w, b)]
    yield from [(X * 100, y, w / 100, b), (X / 1000, y, w, b)]
    yield np.array([[FURTHEST_SCORE], [FURTHEST_SCORE - 1.0]]), np.array([1, 1]), np.array([1.0]), 0.0
    yield np.array([[-FURTHEST_SCORE], [7.0], [-6.0]]), np.array([0, 0, 1]), np.array([1.0]), 0.0


@for_each(special_values)
def test_special_values(log_loss_gradient, reference, *, X, y, w, b):
    """Zeros, one class alone, large and small features and nearly sure rows all count like any others."""
    same_gradient(log_loss_gradient, reference, X, y, w, b)

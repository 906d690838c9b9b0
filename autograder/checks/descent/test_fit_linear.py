import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import integers, values
from test_public import RELATIVE


def fitted(fit_linear, reference, *case):
    expect(fit_linear(*case), reference.fit_linear(*case), rtol=RELATIVE)


def table(rng, n, d):
    return values(rng, n, d), values(rng, n) + 4


def ordinary(rng):
    """Too short to come to rest, so that every step shows. Cases in a row differ in one argument alone."""
    X, y = table(rng, 3, 2)
    yield from [(X, y, 0.02, 2), (X, y, 0.02, 3), (X, y, 0.01, 3), (X, -y, 0.01, 3), (-X, y, 0.01, 3)]
    yield from [(*table(rng, 8, 3), 0.02, 5), (*table(rng, 12, 2), 0.01, 10)]


@pytest.mark.main
@for_each(ordinary, shrink="X y")
def test_steps(fit_linear, reference, *, X, y, rate, steps):
    """From zeros, it moves w and b together down mse, for exactly that many steps."""
    fitted(fit_linear, reference, X, y, rate, steps)


def test_one_step(fit_linear, reference, rng):
    """It works for a single step."""
    fitted(fit_linear, reference, *table(rng, 3, 2), 0.05, 1)


@for_each(lambda rng: [table(rng, n, d) for n, d in [(3, 1), (1, 1), (1, 3), (3, 3), (4, 13), (301, 1)]], shrink="X y")
def test_table_shapes(fit_linear, reference, *, X, y):
    """It works for any number of features, and each step uses all the rows."""
    fitted(fit_linear, reference, X, y, 0.01, 3)


def with_integers(rng):
    (X, y), whole_X, whole_y = table(rng, 3, 2), integers(rng, 3, 2), integers(rng, 3) + 6
    return [(whole_X, whole_y, 0.01), (whole_X, y, 0.01), (X, whole_y, 0.01), (whole_X, whole_y, 1)]


@for_each(with_integers)
def test_integer_tables(fit_linear, reference, *, X, y, rate):
    """Nothing is rounded, even when X, y or rate is whole."""
    fitted(fit_linear, reference, X, y, rate, 2)


def special_tables(rng):
    X, y = table(rng, 4, 2)
    yield from [(X * [1, 0], y, 0.02), (X * [0, 1] + [1, 0], y, 0.02), (X, y * 0, 0.02), (X, y * 0 + 3, 0.02)]
    yield X[[0, 0, 0, 1]], y[[0, 0, 0, 1]], 0.02
    yield X * [100, 1], y * 1000, 1e-6
    yield np.array([[-1.0], [1.0], [-1.0], [1.0]]), np.array([-2.5, 2.5, -1.5, 1.5]), 0.1  # Only w has a slope.
    yield np.array([[-1.0], [1.0]]), np.array([3.0, 3.0]), 0.25  # Only b has one.
    yield np.array([[-1.0], [1.0]]), np.array([-300.1, 300.3]), 0.25  # Too fine for 32 bits.


@for_each(special_tables)
def test_special_tables(fit_linear, reference, *, X, y, rate):
    """It rescales nothing: constant columns, repeated rows and large values count like any others."""
    fitted(fit_linear, reference, X, y, rate, 3)


def hardly_moving(rng):
    X, y = np.array([[-1.0], [1.0]]), np.abs(values(rng, 2)) + [0, 4]
    yield X, y * 1e-14, 5.5, 11  # It only seems to rest: each step is ten times the last.
    yield X, y * 1e6, 1e-12, 20  # The loss changes by a tiny share of itself.
    yield X / 100, y, 0.4, 30  # b comes to rest long before w.


@for_each(hardly_moving)
def test_every_step(fit_linear, reference, *, X, y, rate, steps):
    """It never stops early, however little a step changes."""
    fitted(fit_linear, reference, X, y, rate, steps)


def running_away(rng):
    """The loss and its slope get huge while w stays moderate, so that central differences survive rounding."""
    X, y = np.array([[-1.0], [1.0]]), np.abs(values(rng, 2)) + [0, 4]
    return [(X, y, 1.05, 4), (X, y, 5.5, 3), (X * 1e6, y * 1e6, 5.5e-12, 3)]


@for_each(running_away)
def test_large_rate(fit_linear, reference, *, X, y, rate, steps):
    """It takes every step in full, even when the loss grows."""
    fitted(fit_linear, reference, X, y, rate, steps)


def test_long_fit(fit_linear, reference, rng):
    """It takes as many steps as it is asked for."""
    fitted(fit_linear, reference, *table(rng, 2, 1), 0.0003, 260)

"""Inputs for the gradient descent checks. A model's case is (X, y, w, b)."""

import numpy as np


def values(rng, *shape):
    """Numbers with one decimal, of either sign, and under 3 in size. None is 0 or whole, so each leaves a trace."""
    sizes = (rng.integers(0, 3, shape) * 10 + rng.integers(3, 10, shape)) / 10
    return sizes * rng.choice([-1, 1], shape)


def integers(rng, *shape):
    return rng.integers(1, 6, shape) * rng.choice([-1, 1], shape)


def model(rng, n, d):
    return values(rng, n, d), values(rng, n), values(rng, d), float(values(rng))


def ordinary(rng):
    """Cases in a row differ in one argument alone, which shows a result that is kept from the last call."""
    X, y, w, b = model(rng, 3, 2)
    yield from [(X, y, w, b), (X, y, w, b + 1), (X, y, -w, b), (X, -y, w, b), (-X, y, w, b)]
    yield from [model(rng, 7, 3), model(rng, 12, 2)]


def shapes(rng):
    return [model(rng, n, d) for n, d in [(3, 1), (1, 1), (1, 3), (2, 2), (3, 3), (2, 5), (4, 13), (301, 1)]]


def with_integers(rng):
    X, y, w, b = model(rng, 3, 2)
    whole_X, whole_y, whole_w = integers(rng, 3, 2), integers(rng, 3), integers(rng, 2)
    yield from [(whole_X, y, w, b), (X, whole_y, w, b), (X, y, whole_w, b), (X, y, w, 2)]
    yield from [(whole_X, whole_y, w, b), (whole_X, whole_y, whole_w, b), (whole_X, y, whole_w, 2)]
    # Three rows, of which one is 1 off: neither the loss nor a slope is whole.
    whole_X[0] = [1, 2]
    yield whole_X, whole_X @ whole_w + 2 + [1, 0, 0], whole_w, 2


def special_values(rng):
    X, y, w, b = model(rng, 4, 2)
    yield from [(X, y, w, 0.0), (X, y, w * 0, b), (X, y, w * 0, 0.0), (X, y * 0, w, b)]
    yield X[[0, 0, 0, 1]], y[[0, 0, 0, 1]], w, b
    yield X * [1, 0], y, w, b
    yield X * [0, 1] + [1, 0], y, w, b  # A column of ones is a feature like any other.
    exact = X @ w + b
    yield from [(X, exact, w, b), (X, exact + [0, 0, 0, 1.7], w, b), (X, exact + [1, -1, 2, -2], w, b)]


def scales(rng):
    """Moderate enough that a gradient by central differences, which is exact on a parabola, survives rounding."""
    X, y, w, b = model(rng, 4, 2)
    yield X, X @ w + b + y / 300, w, b
    yield X, X @ w + b + 2e-5, w, b
    yield np.abs(X) * 100, y * 100 + 2000, w, b
    yield np.array([[1.0], [2.0]]), np.array([1001.1, 1002.1]), np.array([1.0]), 1000.3  # Too fine for 32 bits.

"""Inputs for the logistic regression checks, and what descent makes of them."""

import numpy as np

FURTHEST_SCORE = 13  # The rules allow 15, but from 13.8 on, a probability that is clipped by 1e-6 would differ.


def table(rng, n, d=2):
    """Rows with one decimal, none of them 0."""
    return rng.integers(2, 25, (n, d)) * rng.choice([-1, 1], (n, d)) / 10


def labels(rng, n):
    """Both classes from two rows up, and unequal numbers of them from three."""
    y = rng.permutation(np.arange(n) < max(1, n // 3)).astype(int)
    return y if rng.random() < 0.5 else 1 - y


def chances(scores):
    return (1 + np.tanh(scores / 2)) / 2


def descent(X, y, rate, steps):
    """A case for `fit`, with the w and b that it leads to. Worked out once, rather than for each student."""
    with_ones, point = np.column_stack([X, np.ones(len(X))]), np.zeros(X.shape[1] + 1)
    for _ in range(steps):
        point = point - rate * (chances(with_ones @ point) - y) @ with_ones / len(X)
        assert np.abs(with_ones @ point).max() <= FURTHEST_SCORE
    return X, y, rate, steps, point[:-1], float(point[-1])

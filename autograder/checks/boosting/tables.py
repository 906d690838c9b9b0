"""Inputs for the boosting checks, and what makes a stump the best one."""

import numpy as np
from selfcheck import close, show
from test_public import RELATIVE, read_stump


def rows(rng, n, d=2):
    """Rows with one decimal, and no value twice in a column."""
    return np.column_stack([rng.choice(np.arange(-200, 200), n, replace=False) / 10 for _ in range(d)])


def targets(rng, n):
    return np.round(rng.uniform(-9, 9, n), 1)


def step(rng, n, low, d=1, feature=0):
    """A table whose y jumps, by far more than its noise, after the `low` lowest values of one feature."""
    X = rows(rng, n, d)
    return X, np.round(targets(rng, n) / 9 + 40 * (X[:, feature].argsort().argsort() >= low) - 13, 1)


def stumps_for(rng, X, count):
    """Stumps that take the features in turn. Each splits the rows if it can, and no value equals its threshold."""
    stumps = []
    for place in range(count):
        feature = (place + 1) % X.shape[1]
        below = rng.choice(np.sort(X[:, feature])[: max(1, len(X) - 1)])
        stumps.append(
            (feature, round(float(below) + 0.05, 2), *(rng.choice(1800, 2, replace=False) / 100 - 9).tolist())
        )
    return [(*stump[:2], round(stump[2], 2), round(stump[3], 2)) for stump in stumps]


def lowest_error(X, y):
    """The sum of squared errors of the best stump. All gaps are scored at once, since boost asks in every round."""
    centred, order = y - y.mean(), X.argsort(axis=0)
    sizes = np.arange(1, len(y))[:, None]
    gains = centred[order].cumsum(axis=0)[:-1] ** 2 * len(y) / (sizes * (len(y) - sizes))
    is_gap = np.diff(np.sort(X, axis=0), axis=0) > 0
    return centred @ centred - gains[is_gap].max(initial=0)


def is_best(result, X, y):
    """Judged by its error, so that any tie and any place in the gap is right."""
    is_low, predictions = read_stump(result, X)
    means = np.zeros(len(y))
    for side in (is_low, ~is_low):
        means[side] = y[side].sum() / max(1, side.sum())
    slack = 1e-6 + 1e-9 * len(y) * y.var()
    return close(predictions, means, rtol=RELATIVE) and ((y - means) ** 2).sum() <= lowest_error(X, y) + slack


def instead(result, example, X, y):
    """A stump beside the best one, in words."""
    got, best = (((y - read_stump(stump, X)[1]) ** 2).sum() for stump in (result, example))
    return (
        f"a stump as good as {show(example)}, whose squared errors sum to {best:.7g}, got {show(result)} with {got:.7g}"
    )

"""Inputs for the boosting checks, and what makes a stump the best one."""

from functools import lru_cache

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


@lru_cache(maxsize=2048)
def _highest_right_error(cells, values):
    """Of the table with these bytes. Most students' stumps are judged on the same tables."""
    y = np.frombuffer(values)
    slack = 1e-6 + 1e-9 * len(y) * y.var()
    return lowest_error(np.frombuffer(cells).reshape(len(y), -1), y) + slack


def is_best(is_low, predictions, X, y):
    """For a stump as `read_stump` gives it. Judged by its error, so that any tie and any place in the gap is right."""
    side = is_low.astype(int)
    means = np.bincount(side, weights=y)[side] / np.bincount(side)[side]
    bar = _highest_right_error(X.astype(float).tobytes(), y.astype(float).tobytes())
    return close(predictions, means, rtol=RELATIVE) and ((y - means) ** 2).sum() <= bar


def instead(result, example, X, y):
    """A stump beside the best one, in words."""
    got, best = (((y - read_stump(stump, X)[1]) ** 2).sum() for stump in (result, example))
    return (
        f"a stump as good as {show(example)}, whose squared errors sum to {best:.7g}, got {show(result)} with {got:.7g}"
    )

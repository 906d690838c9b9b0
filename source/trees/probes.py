"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from test_public import NESTED, NESTED_CLASSES, one_minus_cubes, table

rng = np.random.default_rng(0)
VALUES = np.repeat([-1.5, -0.5, 0.0, 2.5, 40.0], [6, 4, 4, 4, 2])  # Every kind of percentile tries these four gaps.


def ladder(feature, low, d=2, classes=(1,)):
    """The `low` lowest rows of one feature are of class 0, but for one stray at an end. Other features are noise."""
    X = np.column_stack([VALUES if column == feature else rng.permutation(VALUES) for column in range(d)])
    y = np.append(np.zeros(low, dtype=int), np.resize(classes, 20 - low))
    y[0 if low > 10 else -1] = int(low > 10)
    order = rng.permutation(20)
    return X[order], y[order]


def lopsided():
    """Gini, entropy and the plain mean of the two sides disagree on which of the features is the better."""
    lefts = [[8, 2], [10, 5], [6, 1]]
    return np.transpose([np.ravel(np.arange(10.0) >= np.c_[counts]) * 1.0 for counts in lefts]), np.repeat([0, 1], 10)


X, y = ladder(0, 10, d=1)
TABLES = [
    *(ladder(place % 2, low) for place, low in enumerate([6, 10, 14, 18])),
    ladder(3, 10, d=4),
    ladder(0, 14, classes=(2, 3)),
    lopsided(),
    (np.column_stack([np.full(20, 3.0), X]), y),
    (X * 1e-5 + 0.50021, y),
    ((X * 2).astype(int), y),
    (table([7]), np.array([2])),
    (table([1, 2, 3, 4]), np.array([3, 3, 3, 3])),
    (table([4, 4, 4, 4]), np.array([0, 2, 2, 1])),
    (np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 1, 1, 0])),
]
ENDS = [(np.arange(12.0)[:, None], (np.arange(12) > last).astype(int)) for last in (0, 5, 10)]
REPEATS = table([1, 1, 1, 2, 2, 2]), np.array([0, 0, 1, 1, 1, 1])
UNEVEN = table([5, 1, 8, 2, 9, 3, 7, 4, 6]), np.array([0, 0, 1, 1, 1, 0, 1, 0, 0])
STAIRS = table([1] * 8 + [2] * 4 + [3] * 2 + [4] * 2), np.repeat([0, 1, 2, 3], [8, 4, 2, 2])


def split(X, y, *more):
    """A threshold is known by how many rows it sends left."""

    def probe(function):
        feature, threshold, value = function(X, y, *more)
        return feature, None if feature is None else int((X[:, feature] <= threshold).sum()), value

    return probe


def shape(tree, X):
    if not isinstance(tree, list | tuple):
        return type(tree).__name__, tree
    left = X[:, tree[0]] <= tree[1]
    return tree[0], int(left.sum()), shape(tree[2], X[left]), shape(tree[3], X[~left])


def grown(X, y, depth):
    return lambda grow: shape(grow(X, np.array(y), depth), X)


PROBES = {
    "best_split": [split(X, y) for X, y in TABLES],
    "scan_split": [split(X, y, one_minus_cubes) for X, y in [*TABLES, *ENDS, REPEATS, UNEVEN]],
    "grow": [
        *(grown(NESTED, NESTED_CLASSES, depth) for depth in range(4)),
        grown(1 - NESTED, NESTED_CLASSES, 2),
        grown(*STAIRS, 2),
        grown(table([1, 1, 3, 3]), [0, 0, 1, 1], 2),
        grown(table([1, 1, 1, 3, 3, 3, 3]), [0, 2, 2, 7, 1, 1, 4], 1),
        grown(table([4, 4, 4, 4, 4]), [0, 1, 1, 1, 5], 2),
        grown(table([1] * 6 + [3] * 6), [0] * 6 + [1] * 6, 2),
        grown(table([1, 3, 3, 3]), [0, 1, 1, 0], 1),
        grown(table([1, 2, 3]), [2, 2, 2], 2),
        grown(table([1, 1, 3, 3, 3]), [0, 0, 1, 1, 1], 0),
    ],
}

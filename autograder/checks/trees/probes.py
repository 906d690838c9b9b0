"""How to tell one mistake from another. A probe's answer must not depend on a choice that the rules leave free."""

import numpy as np
from tables import awkward_values, disputed, distinct, labels, no_split, planted, slight_gain
from test_public import NESTED, NESTED_CLASSES, one_minus_cubes, table

rng = np.random.default_rng(0)
GAPS = [planted(rng, gap % 2, gap) for gap in range(4)]
TABLES = [
    *GAPS,
    planted(rng, 3, 1, 4),
    planted(rng, 0, 2, 2, (0, 2, 3)),
    *awkward_values(rng),
    *list(no_split(rng))[:4],
]
ENDS = [(np.arange(12.0)[:, None], (np.arange(12) > last).astype(int)) for last in (0, 5, 10)]
REPEATS = table([1, 1, 1, 2, 2, 2]), np.array([0, 0, 1, 1, 1, 1])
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
    "best_split": [split(X, y) for X, y in [*TABLES, next(disputed()), slight_gain()]],
    "scan_split": [
        split(X, y, one_minus_cubes) for X, y in [*TABLES, *ENDS, REPEATS, (distinct(rng, 14), labels(rng, 14))]
    ],
    "grow": [
        *(grown(NESTED, NESTED_CLASSES, depth) for depth in range(4)),
        grown(1 - NESTED, NESTED_CLASSES, 2),
        grown(*STAIRS, 2),
        grown(table([1, 1, 3, 3]), [0, 0, 1, 1], 2),
        grown(table([1, 1, 1, 3, 3, 3, 3]), [0, 2, 2, 7, 1, 1, 4], 1),
        grown(table([4, 4, 4, 4, 4]), [0, 1, 1, 1, 5], 2),
        grown(table([1, 2, 3]), [2, 2, 2], 2),
        grown(table([1, 1, 3, 3, 3]), [0, 0, 1, 1, 1], 0),
    ],
}

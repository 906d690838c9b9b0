"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from numpy import array
from numpy.random import default_rng
from selfcheck import close
from test_public import UNEVEN, column, never_together, read

rng = default_rng(0)


def rows(n, d=2):
    """No two distances between such rows are equal."""
    return rng.uniform(-30, 30, (n, d))


def call(*args):
    return lambda function: [function(*args)]


def rescaled(X, train):
    """To four places, since a tiny number may be added to a spread. Dividing by any tiny number looks the same."""

    def probe(standardise):
        scaled = np.asarray(standardise(X, train), dtype=float)
        return np.where(np.isfinite(scaled), scaled.clip(-999, 999), np.nan).round(4)

    return probe


def kind_of_indices(nearest):
    return np.asarray(nearest(column(3.0, 1.0, 2.0), array([0.0]), 2)).dtype.kind in "iu"


def among_ties(nearest):
    """Rows 1, 2 and 4 are equally near."""
    got = list(nearest(column(9.0, 2.0, -2.0, 1.0, 2.0, 7.0), array([0.0]), 3))
    return len(got), len(set(got)), set(got) <= {1, 2, 3, 4}


def in_a_long_table(nearest):
    values = np.arange(300) * 77 % 300
    return close(values[list(nearest(values[:, None] * 1.0, array([-1.0]), 280))], np.arange(280))


def election(n, k, d=2, classes=(0, 1), scale=1):
    """With two classes and an odd k, or with k = 1, votes cannot tie."""
    return call(rows(n, d) * scale, rng.permutation(np.resize(classes, n)), rows(24, d) * scale, k)


def line_up(k, *labels):
    """One new row, which sees the labels in this order."""
    return call(np.arange(1.0, len(labels) + 1)[:, None], array(labels), column(0.0), k)


def dealing(n, count):
    """How many groups there are, which rows they hold, and how uneven they are."""

    def probe(folds):
        groups = list(folds(n, count, default_rng(0)))
        sizes, held = [len(group) for group in groups], [row for group in groups for row in group]
        return len(groups), len(held), len(set(held)) == len(held), set(held) <= set(range(n)), np.ptp(sizes) <= 1

    return probe


def drawn(folds, seed):
    return sorted(sorted(group) for group in map(list, folds(40, 4, default_rng(seed))))


def kind_of_groups(folds):
    return all(group.dtype.kind == "i" for group in read(folds(40, 4, default_rng(0)), 4) if len(group))


def in_order(folds):
    """Whether every group is evenly spaced, as it is without a shuffle."""
    return all(len(set(np.diff(group))) == 1 for group in drawn(folds, 0))


def validation(count, size, k, classes=(0, 1), change=lambda X: X):
    """The parts have one size, so both ways of averaging agree."""
    n = count * size
    X = rows(n) * [1, 20]
    X[0, 0] = 300
    return call(change(X), rng.permutation(np.resize(classes, n)), k, list(rng.permutation(n).reshape(count, size)))


TRAIN, TEN = rows(5), rows(10)
WHOLE = array([[0, 0], [3, 1], [1, 2], [-4, 1], [2, -5], [6, 3]])

PROBES = {
    "standardise": [
        *(rescaled(rows(n, d), rows(m, d)) for n, m, d in [(3, 5, 2), (4, 4, 3), (3, 3, 3), (1, 6, 2), (4, 3, 1)]),
        rescaled(TRAIN, TRAIN.copy()),
        rescaled(TRAIN[:3] / 50, TRAIN / 50),
        rescaled(TRAIN[:3] * 50, TRAIN),
        rescaled(WHOLE[:3], WHOLE[1:]),
        rescaled(array([[6.0, 9.0], [2.0, 4.0]]), array([[1.0, 7.0], [5.0, 7.0]])),
        rescaled(array([[6.0, 9.0], [2.0, 4.0]]), array([[-3.0, 2.0], [-3.0, 7.0]])),
        rescaled(array([[6.0, 7.0], [2.0, 7.0]]), array([[1.0, 7.0], [5.0, 7.0]])),
    ],
    "nearest": [
        *(call(rows(n, d), rows(1, d)[0], k) for n, k, d in [(20, 12, 2), (30, 20, 2), (25, 9, 2), (20, 12, 3)]),
        *(call(rows(n, d), rows(1, d)[0], k) for n, k, d in [(20, 12, 5), (9, 4, 1), (9, 1, 2), (6, 6, 2)]),
        call(TEN, TEN[4], 4),
        call(TEN, TEN[7], 2),
        call(rows(12) / 1000, np.zeros(2), 8),
        call(rows(12) * 1e5, np.zeros(2), 8),
        call(WHOLE, array([1.9, 0.8]), 5),
        kind_of_indices,
        among_ties,
        in_a_long_table,
    ],
    "knn": [
        *(election(n, k) for n, k in [(12, 1), (12, 3), (20, 3), (20, 5), (20, 7)]),
        election(12, 3, d=4),
        election(12, 3, scale=array([1, 0.02])),
        election(12, 1, classes=range(12)),
        election(12, 1, classes=range(12), scale=array([0.05, 1])),
        election(12, 3, classes=(1, 4)),
        election(12, 5, classes=(0, 12)),
        line_up(5, 0, 3, 7, 7, 1, 0, 0),
        line_up(4, 1, 0, 2, 2, 0, 0),
        line_up(5, 1, 4, 2, 3, 1),
        line_up(3, 0, 1, 1),
        call(TEN, np.arange(10) % 2, TEN.copy(), 1),
        call(WHOLE, np.arange(6), rows(24) / 6, 1),
        call(column(1.0, 1.0, 2.0, 2.0, 2.0), array([1, 1, 0, 0, 0]), column(0.0), 3),
        lambda knn: knn(column(1.0, 2.0, 4.0, 7.0, 9.0), array([1, 0, 2, 2, 0]), column(1.2), 5)[0] in (0, 2),
    ],
    "folds": [
        *(dealing(n, count) for n, count in [(60, 4), (63, 4), (61, 4), (9, 4), (12, 12)]),
        kind_of_groups,
        in_order,
        lambda folds: drawn(folds, 0) == drawn(folds, 0),
        lambda folds: drawn(folds, 0) == drawn(folds, 1),
        lambda folds: not never_together(folds, 6, 2, range(60)),
    ],
    "cross_validate": [
        *(validation(count, size, k) for count, size, k in [(3, 7, 1), (3, 7, 3), (2, 13, 3), (4, 7, 5), (5, 3, 3)]),
        *(validation(count, size, k) for count, size, k in [(3, 11, 1), (3, 9, 7), (2, 7, 1), (11, 1, 3)]),
        validation(3, 7, 1, classes=(0, 1, 4)),
        validation(3, 7, 1, change=lambda X: (X * 10).astype(int)),
        validation(3, 7, 1, change=lambda X: np.column_stack([X, np.full(len(X), 4.0)])),
        lambda cross_validate: any(close(cross_validate(*UNEVEN), right) for right in (1 / 3, 3 / 7)),
    ],
}

from functools import partial

import numpy as np
import pytest
from selfcheck import for_each
from tables import points
from test_public import one_of
from turns import WRONG_SCALES, accuracies, by_all_rows, table, uneven_features, unscaled


def with_shares(cases):
    """Adds to each case the share of all rows that are right, once rather than for each student."""
    return lambda rng: [(*case, accuracies(*case)[1]) for case in cases(rng)]


def estimates(cross_validate, reference, X, y, k, parts, share):
    one_of(cross_validate(X, y, k, parts), reference.cross_validate(X, y, k, parts), share)


def ordinary(rng):
    for sizes, k in [([3, 3], 1), ([3, 3], 1), ([3, 3, 3], 3), ([7, 7, 7], 5), ([6] * 4, 3), ([3] * 5, 7)]:
        yield table(rng, sizes, k, rivals=[unscaled])


@pytest.mark.main
@for_each(with_shares(ordinary))
def test_accuracy(cross_validate, reference, *, X, y, k, parts, share):
    """It predicts each part from all the other rows, standardised, and gives the accuracy."""
    estimates(cross_validate, reference, X, y, k, parts, share)


def with_an_outlier(rng, n):
    X = points(rng, n)
    X[rng.integers(n), rng.integers(2)] = 900
    return X


def rulers(rng):
    yield table(rng, [3, 3], 1, with_an_outlier, rivals=[by_all_rows])
    yield table(rng, [7, 7, 7], 3, with_an_outlier, rivals=[by_all_rows])
    yield from (table(rng, [7, 7, 7], 1, with_an_outlier, rivals=[scale]) for scale in WRONG_SCALES[1:])


@for_each(with_shares(rulers))
def test_no_leak(cross_validate, reference, *, X, y, k, parts, share):
    """Both sides are standardised by the other rows alone."""
    estimates(cross_validate, reference, X, y, k, parts, share)


def sizes(rng):
    for each, k in [([4, 3], 1), ([1, 2, 8], 3), ([9, 3, 1, 6], 5), ([1] * 7, 3), ([2] * 11 + [1], 9), ([2, 5, 4], 5)]:
        yield table(rng, each, k)
    yield table(rng, [4, 4, 6], 4, classes=(0, 0, 0, 0, 1))
    y = np.array([1, 1, 0, 0, 1, 1])  # All the other rows vote, and the farthest decides.
    yield from ((np.arange(6.0)[:, None], each, 3, [np.arange(3), np.arange(3, 6)]) for each in (y, 1 - y))


@for_each(with_shares(sizes))
def test_parts(cross_validate, reference, *, X, y, k, parts, share):
    """It works for any number and size of parts, and any k up to the number of other rows."""
    estimates(cross_validate, reference, X, y, k, parts, share)


def other_tables(rng):
    yield table(rng, [4, 4, 4], 1, classes=(0, 1, 2))
    yield table(rng, [3, 3, 3], 3, classes=(2, 2, 5, 5, 11))
    yield from (table(rng, [7, 7], 3, partial(uneven_features, d=d)) for d in (1, 3, 9))
    yield from (table(rng, [7, 7, 7], k, lambda rng, n: (points(rng, n) * [1, 9]).astype(int)) for k in (1, 3))
    yield table(rng, [7, 7], 1, lambda rng, n: np.round(points(rng, n) * [0.02, 1], 3), rivals=[unscaled])


@for_each(with_shares(other_tables))
def test_other_tables(cross_validate, reference, *, X, y, k, parts, share):
    """It works for any number of classes and features, and for integers."""
    estimates(cross_validate, reference, X, y, k, parts, share)


def constant_columns(rng):
    yield table(rng, [3, 3, 3], 1, lambda rng, n: np.column_stack([np.full(n, 4.0), points(rng, n)]))
    # The last column varies only in one row, so it is constant while that row is held out.
    yield table(rng, [7, 7], 3, lambda rng, n: np.column_stack([points(rng, n), np.arange(n) == 0]))
    X = np.array([[0.0, 5.0], [1.0, 5.0], [9.0, 5.0], [10.0, 5.0], [0.4, 8.0], [9.4, 8.0]])
    yield X, np.array([0, 0, 1, 1, 0, 1]), 1, [np.array([0, 2]), np.array([3, 1]), np.array([4, 5])]


@for_each(with_shares(constant_columns))
def test_constant_columns(cross_validate, reference, *, X, y, k, parts, share):
    """A column that is constant in the other rows is only shifted."""
    estimates(cross_validate, reference, X, y, k, parts, share)


def copies(rng):
    X = np.array([[0.0, 0.0], [1.0, 30.0], [4.0, 10.0]])[[0, 1, 2, 0, 1, 2]] + points(rng, 1)
    halves = [np.array([2, 0, 1]), np.array([3, 5, 4])]
    return [(X, np.array(y), 1, halves) for y in ([0, 1, 2, 0, 1, 2], [0, 1, 0, 1, 0, 1], [0, 1, 1, 0, 1, 0])]


@for_each(with_shares(copies))
def test_repeated_rows(cross_validate, reference, *, X, y, k, parts, share):
    """A copy of a held row in another part is one of the other rows."""
    estimates(cross_validate, reference, X, y, k, parts, share)

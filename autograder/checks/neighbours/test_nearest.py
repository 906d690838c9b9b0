import numpy as np
import pytest
from selfcheck import assume, expect, for_each, numbers, show
from tables import points, squared_distances
from test_public import indices


def in_order(nearest, reference, X, row, k):
    """Judged by distance, so that any way of breaking a tie is right."""
    assume(k <= len(X))
    expected, got = reference.nearest(X, row, k), nearest(X, row, k)
    found = numbers(got, (k,), show(expected))
    distances = squared_distances(X, row)
    are_rows = len(set(found.tolist()) & set(range(len(X)))) == k
    if not are_rows or not np.allclose(distances[found.astype(int)], distances[expected], rtol=1e-9, atol=0):
        expect(got, expected)
    return got


def case(rng, n, k, d=2):
    """The row is none of the table's."""
    table = points(rng, n + 1, d)
    return table[1:], table[0], k


def planes(rng):
    return [case(rng, n, k) for n, k in [(4, 2), (4, 2), (6, 3), (12, 5), (30, 20), (40, 25)]]


@pytest.mark.main
@for_each(planes, shrink="X")
def test_nearest(nearest, reference, *, X, row, k):
    """It gives the k nearest rows by Euclidean distance, the nearest first."""
    in_order(nearest, reference, X, row, k)


def sizes(rng):
    yield from [case(rng, n, k) for n, k in [(1, 1), (5, 1), (2, 2), (6, 6), (6, 5), (300, 40)]]
    yield from [case(rng, 12, 9, d) for d in (1, 3, 12, 20)]


@for_each(sizes, shrink="X")
def test_sizes(nearest, reference, *, X, row, k):
    """It gives k integers, for any k from 1 to len(X) and any number of features."""
    indices(in_order(nearest, reference, X, row, k), k, len(X))


def equal_rows(rng):
    X = points(rng, 5)
    return [(X, X[0], 1), (X, X[4], 3), (X, X[2], 5)]


@for_each(equal_rows)
def test_equal_row(nearest, reference, *, X, row, k):
    """A row of X that equals the row counts."""
    in_order(nearest, reference, X, row, k)


def ties(rng):
    X, row, _ = case(rng, 3, 1)
    yield from [(X[[0, 1, 1, 2, 0, 2, 1]], row, k) for k in (1, 4, 7)]
    yield X[[1, 0, 0, 2]], X[0], 3
    yield X[[0, 0, 0]], row, 2
    cross = np.array([[9.0, 9.0], [3.0, 4.0], [-5.0, 0.0], [0.0, 1.0], [0.0, 5.0]])
    yield from [(cross, np.zeros(2), k) for k in (2, 4)]


@for_each(ties, shrink="X")
def test_ties(nearest, reference, *, X, row, k):
    """Rows that are equally near may come in any order, but there are k, and none comes twice."""
    in_order(nearest, reference, X, row, k)


def scales(rng):
    X, row, k = case(rng, 14, 12)
    yield from [(X * scale, row * scale, k) for scale in (1e-5, 1e-2, 1e5, 1e10, np.array([1, 0.01]))]
    yield X + 1000, row + 1000, k


@for_each(scales, shrink="X")
def test_scales(nearest, reference, *, X, row, k):
    """It works on very small and very large values, and rescales nothing."""
    in_order(nearest, reference, X, row, k)


def integers(rng):
    whole = rng.integers(-4, 5, (20, 2))
    yield from [(whole, np.array([0.9, -1.8]), 15), (points(rng, 20) / 10, whole[0], 15), (whole, whole[0] + 1, 15)]
    yield whole * 99_999, whole[0], 15
    yield np.array([[5, 2], [5, 1], [5, 0], [5, 3], [9, 9]]), np.array([0, 0]), 4  # All but one are 5 and a bit away.


@for_each(integers, shrink="X")
def test_integers(nearest, reference, *, X, row, k):
    """X and the row may hold integers."""
    in_order(nearest, reference, X, row, k)

from collections import Counter

import numpy as np
import pytest
from selfcheck import assume, close, expect, for_each, numbers, show
from tables import labels, points, squared_distances


def can_win(label, X, y, row, k):
    """Whether some way of breaking the ties, in distance and in votes, elects this label."""
    distances = squared_distances(X, row)
    last = np.sort(distances)[k - 1]
    is_level = np.isclose(distances, last, rtol=1e-9, atol=0)
    sure, level = Counter(y[(distances < last) & ~is_level].tolist()), Counter(y[is_level].tolist())
    # Its best chance is to take every open seat that it can, and spread the rest so that no class overtakes it.
    seats = k - sure.total()
    votes = sure[label] + min(seats, level[label])
    room = sum(min(count, votes - sure[other]) for other, count in level.items())
    return votes >= max(sure.values(), default=1) and room >= seats


def votes(knn, reference, X, y, rows, k):
    assume(len(rows))
    expected, got = np.array(reference.knn(X, y, rows, k)), knn(X, y, rows, k)
    if close(got, expected):
        return
    found = numbers(got, (len(rows),), show(expected))
    for place in np.flatnonzero(found != expected):
        if can_win(found[place].item(), X, y, rows[place], k):
            expected[place] = found[place]
    expect(got, expected)


def case(rng, n, m, k, d=2, classes=(0, 1)):
    """The labels have no pattern, so any other choice of neighbours soon shows."""
    table = points(rng, n + m, d)
    return table[:n], labels(rng, n, classes), table[n:], k


def planes(rng):
    return [case(rng, *sizes) for sizes in [(6, 8, 3), (6, 8, 3), (9, 12, 1), (14, 25, 5), (24, 30, 7), (24, 30, 3)]]


@pytest.mark.main
@for_each(planes, shrink="rows")
def test_votes(knn, reference, *, X, y, rows, k):
    """Each row gets the commonest class among its k nearest, and each of those has one vote."""
    votes(knn, reference, X, y, rows, k)


def classes(rng):
    for kinds, k in [((0, 1, 2), 5), ((0, 3), 3), ((1, 2), 3), ((2, 5, 11, 40, 300), 7), (range(15), 1), ((4,), 3)]:
        yield case(rng, 15, 12, k, classes=kinds)


@for_each(classes, shrink="rows")
def test_classes(knn, reference, *, X, y, rows, k):
    """It works for any number of classes, and a class may be absent."""
    votes(knn, reference, X, y, rows, k)


def close_votes(rng):
    """The last of the k neighbours decides, so that one voter more or less shows however ties are broken."""
    for k, beyond in [(4, 2), (5, 0), (6, 1), (9, 3), (22, 2), (61, 0)]:
        for winner, rival in [(0, 2), (2, 0)]:
            y = np.array([1] * (1 - k % 2) + [rival, winner] * ((k - 1) // 2) + [winner] + [rival] * beyond)
            order = rng.permutation(len(y))
            yield np.arange(1.0, len(y) + 1)[order, None], y[order], np.zeros((1, 1)), k


@for_each(close_votes)
def test_close_votes(knn, reference, *, X, y, rows, k):
    """Exactly k rows vote, whether k is odd, even or all of X."""
    votes(knn, reference, X, y, rows, k)


def shapes(rng):
    yield from [case(rng, *sizes) for sizes in [(1, 2, 1), (5, 1, 3), (3, 3, 1, 3), (10, 12, 3, 1), (10, 16, 3, 14)]]
    yield case(rng, 300, 3, 1, classes=range(7))
    yield case(rng, 3, 140, 1, classes=range(3))


@for_each(shapes, shrink="rows")
def test_shapes(knn, reference, *, X, y, rows, k):
    """It works for any number of rows and features."""
    votes(knn, reference, X, y, rows, k)


def scales(rng):
    X, y, rows, k = case(rng, 10, 12, 1, classes=range(10))
    yield from [(X * scale, y, rows * scale, k) for scale in (1e-5, 1e6, np.array([1, 0.01]))]
    whole = rng.integers(-4, 5, (12, 2))
    yield from [(whole[:10], y, rows / 10, k), (X / 10, y, whole, k), (whole[:10], y, whole + [1, 0], k)]


@for_each(scales, shrink="rows")
def test_scales(knn, reference, *, X, y, rows, k):
    """It uses the features as they come: small, large or integer."""
    votes(knn, reference, X, y, rows, k)


def repeats(rng):
    X, y, rows, _ = case(rng, 8, 4, 1, classes=(0, 1, 2))
    yield from [(X, y, X.copy(), k) for k in (1, 3)]
    yield X, y, rows[[2, 0, 2, 1, 0]], 1
    yield X[[0, 0, 1, 2, 3]], np.array([1, 1, 0, 2, 3]), rows, 5
    for near, far in [(0, 1), (1, 0)]:
        yield X[[0, 0, 1, 1, 1]], np.array([near, near, far, far, far]), X[:2], 3
        yield X[[0, 1, 1]], np.array([near, far, far]), X[:1], 3
    yield np.array([[1.0], [-1.0], [0.5], [3.0], [4.0]]), np.array([1, 1, 0, 0, 0]), np.zeros((1, 1)), 3


@for_each(repeats, shrink="rows")
def test_repeats(knn, reference, *, X, y, rows, k):
    """A row that repeats, is as near as another, or equals the new row has one vote like any other."""
    votes(knn, reference, X, y, rows, k)


@for_each(lambda rng: [case(rng, 12, 15, k, classes=kinds) for k, kinds in [(2, (1, 3, 6)), (5, (0, 2, 4, 7))]], "rows")
def test_tied_votes(knn, reference, *, X, y, rows, k):
    """When classes tie for the most votes, one of them wins."""
    votes(knn, reference, X, y, rows, k)

import numpy as np
import pytest
from selfcheck import close, for_each, numbers, require, show
from tables import points, squared_distances


def nearest(assign, reference, X, centres):
    """Judged by distance, so that any way of breaking a tie is right."""
    expected = reference.assign(X, centres)
    got = assign(X, centres)
    if close(got, expected, atol=0):
        return
    labels = numbers(got, (len(X),), show(expected))
    require(set(labels.tolist()) <= set(range(len(centres))), show(expected), got)
    distances, rows = squared_distances(X, centres), np.arange(len(X))
    require((distances[rows, labels.astype(int)] <= distances[rows, expected] * (1 + 1e-9)).all(), show(expected), got)


def planes(rng):
    return [(points(rng, n), points(rng, k)) for n, k in [(3, 2), (3, 2), (5, 3), (20, 4), (40, 5), (40, 5), (50, 6)]]


@pytest.mark.main
@for_each(planes, shrink="X")
def test_nearest(assign, reference, *, X, centres):
    """Each row gets the index of its nearest centre, by Euclidean distance."""
    nearest(assign, reference, X, centres)


@for_each(lambda rng: [(points(rng, 25, d), points(rng, 4, d)) for d in (1, 3, 4, 12)], shrink="X")
def test_features(assign, reference, *, X, centres):
    """It works for any number of features."""
    nearest(assign, reference, X, centres)


def sizes(rng):
    yield from [(points(rng, n), points(rng, k)) for n, k in [(1, 1), (1, 3), (4, 1), (2, 2), (6, 6), (3, 9)]]
    centres = points(rng, 300)
    yield centres[[0, 130, 299]], centres


@for_each(sizes, shrink="X")
def test_sizes(assign, reference, *, X, centres):
    """It works for any number of rows and of centres."""
    nearest(assign, reference, X, centres)


def scales(rng):
    for scale in (1e-5, 1e-2, 1e5):
        yield points(rng, 20) * scale, points(rng, 4) * scale
    yield points(rng, 30) * [1, 0.01], points(rng, 4) * [0.1, 1]
    yield points(rng, 30) + 1000, points(rng, 4) + 1000


@for_each(scales, shrink="X")
def test_scales(assign, reference, *, X, centres):
    """It works on very small and very large values."""
    nearest(assign, reference, X, centres)


def integers(rng):
    whole = rng.integers(-4, 5, (40, 2))
    return [
        (whole, points(rng, 5) / 10),
        (whole, whole[:4]),
        (points(rng, 40) / 10, whole[:5]),
        (whole * 9999, whole[:4]),
    ]


@for_each(integers, shrink="X")
def test_integers(assign, reference, *, X, centres):
    """X and centres may hold integers."""
    nearest(assign, reference, X, centres)


def ties(rng):
    X = points(rng, 4)
    yield X[[0, 1, 1, 2, 0, 3]], X[[2, 0, 1]]
    yield X, X[[3, 1, 1, 0]]
    yield np.array([[0.0, 0.0], [0.0, 5.0]]), np.array([[30.0, 0.0], [-2.0, 0.0], [50.0, 0.0], [2.0, 0.0]])


@for_each(ties, shrink="X")
def test_ties(assign, reference, *, X, centres):
    """A row may repeat, lie on a centre, or be equally near to two; then either is right."""
    nearest(assign, reference, X, centres)

import numpy as np
import pytest
from selfcheck import assume, expect, for_each
from tables import points


def groups(rng, n, k, d=2):
    """Each group has two rows or more, their sizes differ, and a label need not be the nearest centre's."""
    labels = np.concatenate([np.arange(2 * k) // 2, rng.integers(0, k, n - 2 * k - 1), [k - 1]])
    return points(rng, n, d), rng.permutation(labels), points(rng, k, d)


def means(update, reference, X, labels, centres):
    assume(len(set(labels.tolist())) == len(centres))
    expect(update(X, labels, centres), reference.update(X, labels, centres))


@pytest.mark.main
@for_each(lambda rng: [groups(rng, n, k) for n, k in [(5, 2), (5, 2), (8, 3), (20, 3), (40, 5)]], shrink="X labels")
def test_means(update, reference, *, X, labels, centres):
    """Each new centre is the mean of the rows that have its label."""
    means(update, reference, X, labels, centres)


def with_empty_groups(rng):
    for used, k in [([0], 2), ([1], 2), ([0, 2], 3), ([1, 3], 6)]:
        yield points(rng, 4), np.resize(used, 4), points(rng, k)
    yield rng.integers(0, 9, (2, 2)), np.array([0, 0]), np.array([[0.5, 1.5], [2.25, -3.75]])


@for_each(with_empty_groups)
def test_empty_groups(update, reference, *, X, labels, centres):
    """A centre with no points stays where it is."""
    expect(update(X, labels, centres), reference.update(X, labels, centres))


def integers(rng):
    X, labels, centres = groups(rng, 12, 3)
    whole = rng.integers(-20, 20, X.shape)
    return [(whole, labels, whole[:3]), (whole, labels, centres), (X, labels, whole[:3])]


@for_each(integers, shrink="X labels")
def test_integers(update, reference, *, X, labels, centres):
    """A mean is never rounded, even when X or centres hold integers."""
    means(update, reference, X, labels, centres)


def shapes(rng):
    yield from [
        groups(rng, n, k, d) for n, k, d in [(5, 2, 1), (5, 2, 3), (7, 3, 3), (3, 1, 2), (30, 14, 7), (300, 1, 1)]
    ]
    yield points(rng, 3), np.array([2, 0, 1]), points(rng, 3)


@for_each(shapes, shrink="X labels")
def test_shapes(update, reference, *, X, labels, centres):
    """It works for any number of features, groups and rows in a group."""
    means(update, reference, X, labels, centres)


def special_values(rng):
    X, labels = points(rng, 3), np.array([0, 0, 0, 1])
    yield X[[0, 0, 1, 2]], labels, X[:2]
    yield np.array([X[0], -X[0], [0, 0], [0, 0]]), labels, points(rng, 2)
    yield X[[0, 0, 0, 1]], labels, X[:2] + 2e-5
    yield points(rng, 4) * 1e4 + 0.1, labels, X[:2]


@for_each(special_values)
def test_special_values(update, reference, *, X, labels, centres):
    """Repeated rows, zeros, large values and tiny moves all count like any others."""
    means(update, reference, X, labels, centres)

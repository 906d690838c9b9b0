import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import rows, stumps_for
from test_public import RELATIVE


def agrees(stump_predict, reference, stump, X):
    expect(stump_predict(stump, X), reference.stump_predict(stump, X), rtol=RELATIVE)


def ordinary(rng):
    return [(stump, X) for X in (rows(rng, 4), rows(rng, 12)) for stump in stumps_for(rng, X, 2)]


@pytest.mark.main
@for_each(ordinary)
def test_sides(stump_predict, reference, *, stump, X):
    """A row gets `left` where its feature is at most the threshold, and otherwise `right`."""
    agrees(stump_predict, reference, stump, X)


def shapes(rng):
    for n, d in [(1, 1), (1, 3), (3, 3), (300, 1), (4, 12)]:
        X = rows(rng, n, d)
        yield (d - 1, float(np.median(X[:, -1])) + 0.01, 2.5, -0.75), X


@for_each(shapes)
def test_stump_shapes(stump_predict, reference, *, stump, X):
    """It works for any number of rows and features."""
    agrees(stump_predict, reference, stump, X)


def thresholds(rng):
    X = rows(rng, 4)[[0, 1, 2, 3, 1]]
    yield from [((1, float(threshold), 1.25, -4.5), X) for threshold in (X[1, 1], 99, -99, np.inf, -np.inf)]
    yield (0, 100000.001, 1.25, -4.5), np.array([[100000.002], [100000.0], [100000.001]])


@for_each(thresholds)
def test_thresholds(stump_predict, reference, *, stump, X):
    """A value equal to the threshold goes left, one just above goes right, and a threshold may be infinite."""
    agrees(stump_predict, reference, stump, X)


def values(rng):
    whole = rng.permutation(np.arange(-3, 3))[:, None]
    yield from [((0, threshold, 0.75, -2.5), whole) for threshold in (-1.5, 1.5)]
    for sides in [(1 / 7, -2e-5 / 3), (0.0, 1e9 / 7), (3.5, 3.5), (-1.5, 0.0)]:
        yield (0, 0.25, *sides), whole / 2


@for_each(values)
def test_never_rounded(stump_predict, reference, *, stump, X):
    """A side may predict any number, and it is never rounded, though X may hold integers."""
    agrees(stump_predict, reference, stump, X)

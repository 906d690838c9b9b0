import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import table


@pytest.mark.main
@for_each(lambda rng: [table(rng, n).ravel() * 2 for n in (2, 3, 12)], shrink="z")
def test_values(sigmoid, reference, *, z):
    """It gives 1 / (1 + e^-z) for each entry of an array."""
    expect(sigmoid(z), reference.sigmoid(z))


@for_each(lambda rng: [rng.integers(1, 50) / 10, -int(rng.integers(1, 50)) / 10, 0, -2, np.float64(0.7), np.int64(4)])
def test_numbers(sigmoid, reference, *, z):
    """A number gives a number, whether it is a float or an integer."""
    expect(sigmoid(z), reference.sigmoid(z))


def arrays(rng):
    yield from [table(rng, 1, 1)[0], np.array([3, -1, 0, 3, -7]), np.array([-2]), np.array([0.0, -1e-3, 1e-4, 0.0])]
    yield rng.permutation(np.arange(-80, 81)) / 4


@for_each(arrays, shrink="z")
def test_arrays(sigmoid, reference, *, z):
    """It works on an array of any length, of floats or integers, near 0 or far from it."""
    expect(sigmoid(z), reference.sigmoid(z))


FAR = [1000.0, -1000.0, 1000, -1000, 720.0, -720.0]
MIXED = [np.array([-1000.0, 0.5, 1000.0, -710.0, 710.0, 40.0, -40.0]), np.array([1000, -1, -1000, 90, -90])]


@for_each(FAR + MIXED)
def test_far_out(sigmoid, reference, *, z):
    """For z up to ±1000 it is still right, with no error and no NaN."""
    expect(sigmoid(z), reference.sigmoid(z))

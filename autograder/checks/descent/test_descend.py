import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import integers, values
from test_public import RELATIVE, bowl, downhill_for_ever, itself, ramp, twice, winding


def path(descend, reference, *case):
    expect(descend(*case), reference.descend(*case), rtol=RELATIVE)


def ordinary(rng):
    """Too short to come to rest, so that stopping early breaks only its own rule."""
    start = values(rng, 2)
    yield from [(bowl, start, 0.1, 2), (bowl, start, 0.03, 2), (bowl, start, 0.03, 5), (winding, start, 0.03, 5)]
    yield from [(bowl, values(rng, 2), 0.1, 3), (winding, values(rng, 3), 0.05, 8)]


@pytest.mark.main
@for_each(ordinary)
def test_path(descend, reference, *, gradient, start, rate, steps):
    """The path holds start, and each next point is the last less rate times its gradient."""
    path(descend, reference, gradient, start, rate, steps)


@for_each(lambda rng: [(values(rng, 2), 0), (values(rng, 1), 0), (integers(rng, 3), 0), (values(rng, 2), 1)])
def test_few_steps(descend, reference, *, start, steps):
    """It works for one step, and for none."""
    path(descend, reference, winding, start, 0.1, steps)


@for_each(lambda rng: [values(rng, 1), values(rng, 4), values(rng, 13), np.zeros(2), np.array([10000.1, 0.5])])
def test_any_start(descend, reference, *, start):
    """It works from any start, with any number of coordinates."""
    path(descend, reference, winding, start, 0.1, 3)


def with_integers(rng):
    start = integers(rng, 2)
    return [(bowl, start, 0.07, 3), (winding, start, 1, 2), (ramp, start, 0.3, 2), (ramp, values(rng, 2), 2, 2)]


@for_each(with_integers)
def test_integer_start(descend, reference, *, gradient, start, rate, steps):
    """No point is rounded, even when start, rate or the gradient is whole."""
    path(descend, reference, gradient, start, rate, steps)


def at_rest(rng):
    yield bowl, np.zeros(2), 0.1, 3
    yield bowl, values(rng, 2) * [1, 0], 0.5, 4
    yield bowl, values(rng, 2), 0.3, 40
    yield bowl, values(rng, 2) * [1, 0], 1.0, 4  # To and fro between two points.
    yield downhill_for_ever, values(rng, 1) * 1e-17, 9.0, 18  # It only seems to rest, so padding the path shows.
    yield ramp, values(rng, 2) + 1000, 1e-3, 5  # And here np.allclose takes it to rest.


@for_each(at_rest)
def test_never_stops_early(descend, reference, *, gradient, start, rate, steps):
    """It never stops early, however little the point moves."""
    path(descend, reference, gradient, start, rate, steps)


@for_each(lambda rng: [(values(rng, 2), 1.05, 4), (values(rng, 2) * 1e4, 0.1, 2), (values(rng, 2), 5000.0, 12)])
def test_long_steps(descend, reference, *, start, rate, steps):
    """It takes every step in full, even when the path runs away."""
    path(descend, reference, bowl, start, rate, steps)


def test_many_steps(descend, reference, rng):
    """It takes as many steps as it is asked for."""
    path(descend, reference, downhill_for_ever, values(rng, 1), 0.004, 260)


@for_each(lambda rng: [(twice, values(rng, 2)), (itself, values(rng, 2))])
def test_array_for_gradient(descend, reference, *, gradient, start):
    """It gives gradient a 1-D array, and leaves the array that comes back as it is."""
    path(descend, reference, gradient, start, 0.1, 3)

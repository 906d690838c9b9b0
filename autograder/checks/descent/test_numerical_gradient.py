"""Every case keeps coordinates, values, slopes and second derivatives under 100, as the lesson promises."""

import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import integers, values
from test_public import SLOPE_TOLERANCE, by_hand, cubic, far_out, squares, steep, waves


def slopes(numerical_gradient, reference, f, point):
    expect(numerical_gradient(f, point), reference.numerical_gradient(f, point).round(6), atol=SLOPE_TOLERANCE)


def ordinary(rng):
    point = values(rng, 2)
    return [
        (by_hand, point),
        (waves, point),
        (by_hand, values(rng, 2)),
        (waves, values(rng, 3)),
        (waves, values(rng, 4)),
    ]


@pytest.mark.main
@for_each(ordinary)
def test_slopes(numerical_gradient, reference, *, f, point):
    """It gives the slope of f along each coordinate, to within 0.01."""
    slopes(numerical_gradient, reference, f, point)


@for_each(lambda rng: [(waves, values(rng, 1)), (waves, values(rng, 13)), (by_hand, values(rng, 3))])
def test_coordinates(numerical_gradient, reference, *, f, point):
    """It works for any number of coordinates, even where f ignores some."""
    slopes(numerical_gradient, reference, f, point)


# These points are fixed, so that no seed decides about a step that is only just good enough.
@for_each([(steep, np.array([-0.9])), (steep, np.array([0.0])), (cubic, np.array([0.7]))])
def test_sharp_bends(numerical_gradient, reference, *, f, point):
    """Its step is small enough for a sharp bend."""
    slopes(numerical_gradient, reference, f, point)


@for_each([(far_out, np.array([79.3, -90.2])), (far_out, np.array([80.9, -90.1])), (waves, np.array([95.1, -70.3]))])
def test_far_from_zero(numerical_gradient, reference, *, f, point):
    """Its step suits large coordinates too, where rounding swallows a tiny one."""
    slopes(numerical_gradient, reference, f, point)


def special_points(rng):
    yield from [(waves, np.zeros(3)), (by_hand, values(rng, 2) * [0, 1]), (by_hand, np.zeros(2))]
    yield waves, np.repeat(values(rng, 1), 3)
    yield by_hand, np.array([0.01, -0.02])


@for_each(special_points)
def test_special_points(numerical_gradient, reference, *, f, point):
    """Coordinates may be zero or equal, and slopes may be zero or small."""
    slopes(numerical_gradient, reference, f, point)


@for_each(lambda rng: [(waves, integers(rng, 3)), (by_hand, integers(rng, 2))])
def test_integer_point(numerical_gradient, reference, *, f, point):
    """The point may hold integers, and the slopes are not rounded."""
    slopes(numerical_gradient, reference, f, point)


def test_array_for_f(numerical_gradient, reference, rng):
    """It gives f a 1-D array."""
    slopes(numerical_gradient, reference, squares, values(rng, 3))

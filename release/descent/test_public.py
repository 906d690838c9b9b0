"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

import numpy as np
from numpy import array
from selfcheck import expect, for_each

RELATIVE = 1e-6  # A large value is compared to this share of its size.
SLOPE_TOLERANCE = 0.01

# Each is an X with its y.
BY_HAND = array([[1.0], [2.0], [3.0]]), array([2.0, 3.0, 7.0])
TWO_FEATURES = array([[1.0, 0.5], [2.0, -1.0], [0.0, 3.0], [-1.0, 1.0]]), array([1.5, -2.0, 4.0, 0.0])
SQUARE = array([[1.0, 2.0], [0.0, -1.0]]), array([3.0, 0.5])
ONE_ROW = array([[1.0, 2.0, -3.0]]), array([4.0])
WHOLE = array([[1, 0], [2, 1], [0, 3]]), array([1, 0, 3])


@for_each(
    [
        (*BY_HAND, array([1.0]), 2.0, 2),
        (*BY_HAND, array([2.0]), -0.5, 2.75 / 3),
        (*TWO_FEATURES, array([1.0, 2.0]), 0.5, 3.9375),
        (*TWO_FEATURES, array([-0.5, 0.0]), 0.0, 5.3125),
    ]
)
def test_mse_examples(mse, *, X, y, w, b, loss):
    """It is the mean of the squared errors."""
    expect(mse(X, y, w, b), loss, rtol=RELATIVE)


@for_each(
    [
        (*ONE_ROW, array([1.0, 1.0, 2.0]), 0.5, 42.25),
        (*SQUARE, array([2.0, 1.0]), 1.0, 2.125),
        (array([[1.0], [2.0]]), array([3.0, 5.0]), array([2.0]), 1.0, 0),
    ]
)
def test_mse_shapes(mse, *, X, y, w, b, loss):
    """It works for any number of rows and features, and for a perfect fit."""
    expect(mse(X, y, w, b), loss, rtol=RELATIVE)


@for_each([(*WHOLE, array([1, 1]), 1, 6), (*WHOLE, array([1, 0]), 0, 13 / 3), (*WHOLE, array([0.5, 0.25]), 0, 55 / 24)])
def test_mse_integers(mse, *, X, y, w, b, loss):
    """Nothing is rounded, even when the arguments hold integers."""
    expect(mse(X, y, w, b), loss, rtol=RELATIVE)


@for_each(
    [
        (*BY_HAND, array([1.0]), 1.0, ([-6], -2)),
        (*BY_HAND, array([2.0]), -0.5, ([-8 / 3], -1)),
        (*TWO_FEATURES, array([1.0, 2.0]), 0.5, ([2.25, 3.5], 3.75)),
        (*TWO_FEATURES, array([-0.5, 0.0]), 0.0, ([-0.25, -6.75], -2.25)),
    ]
)
def test_mse_gradient_examples(mse_gradient, *, X, y, w, b, slopes):
    """It gives (dw, db): the slope of mse for each weight, and for b."""
    expect(mse_gradient(X, y, w, b), slopes, rtol=RELATIVE)


@for_each(
    [
        (*ONE_ROW, array([1.0, 1.0, 2.0]), 0.5, ([-13, -26, 39], -13)),
        (*SQUARE, array([2.0, 1.0]), 1.0, ([2, 4.5], 1.5)),
    ]
)
def test_mse_gradient_shapes(mse_gradient, *, X, y, w, b, slopes):
    """It works for any number of rows and features."""
    expect(mse_gradient(X, y, w, b), slopes, rtol=RELATIVE)


@for_each(
    [(*WHOLE, array([1, 0]), 0, ([8 / 3, -14 / 3], -2 / 3)), (*WHOLE, array([0.5, 0.25]), 0, ([4 / 3, -11 / 3], -1))]
)
def test_mse_gradient_integers(mse_gradient, *, X, y, w, b, slopes):
    """Nothing is rounded, even when the arguments hold integers."""
    expect(mse_gradient(X, y, w, b), slopes, rtol=RELATIVE)


def by_hand(p):
    """p[0] ** 2 + 3 * p[0] * p[1]"""
    return p[0] ** 2 + 3 * p[0] * p[1]


def waves(p):
    """sin(p[0]) + 2 * sin(p[1]) + 3 * sin(p[2]) + ..."""
    return sum((place + 1) * np.sin(x) for place, x in enumerate(p))


def steep(p):
    """49 * p[0] ** 2"""
    return 49 * p[0] ** 2


def cubic(p):
    """15 * p[0] ** 3"""
    return 15 * p[0] ** 3


def far_out(p):
    """90 * (p[0] - 80) - 70 * (p[1] + 90)"""
    return 90 * (p[0] - 80) - 70 * (p[1] + 90)


def squares(p):
    """(p ** 2).sum() / 8, which needs p to be an array"""
    return (p**2).sum() / 8


@for_each(
    [
        (by_hand, array([1.0, 2.0]), [8, 3]),
        (by_hand, array([-1.5, 0.25]), [-2.25, -4.5]),
        (waves, array([1.0, 2.0, 3.0]), [0.5403, -0.8323, -2.97]),
    ]
)
def test_numerical_gradient_examples(numerical_gradient, *, f, point, slopes):
    """It gives the slope of f along each coordinate, to within 0.01."""
    expect(numerical_gradient(f, point), slopes, atol=SLOPE_TOLERANCE)


@for_each([(steep, array([0.5]), [49]), (cubic, array([0.2]), [1.8]), (far_out, array([80.7, -89.6]), [90, -70])])
def test_numerical_gradient_step(numerical_gradient, *, f, point, slopes):
    """Its step is small enough for a sharp bend, and large enough to survive rounding."""
    expect(numerical_gradient(f, point), slopes, atol=SLOPE_TOLERANCE)


@for_each([(by_hand, array([0.0, 2.0]), [6, 0]), (waves, array([1, 2]), [0.5403, -0.8323])])
def test_numerical_gradient_points(numerical_gradient, *, f, point, slopes):
    """The point may hold zeros or integers."""
    expect(numerical_gradient(f, point), slopes, atol=SLOPE_TOLERANCE)


def test_numerical_gradient_arrays(numerical_gradient):
    """It gives f a 1-D array."""
    expect(numerical_gradient(squares, array([1.0, -2.0])), [0.25, -0.5], atol=SLOPE_TOLERANCE)


def bowl(p):
    """[2 * p[0], 4 * p[1]]"""
    return np.array([2 * p[0], 4 * p[1]])


def winding(p):
    """p + sin(p[::-1]) - 1"""
    return np.asarray(p) + np.sin(p[::-1]) - 1


def ramp(p):
    """[3, -1] at every point"""
    return np.array([3, -1])


def downhill_for_ever(p):
    """-p"""
    return -np.asarray(p)


def itself(p):
    """p, the very array that it is given"""
    return p


def twice(p):
    """2 * p, which needs p to be an array"""
    return 2 * p


@for_each(
    [
        (bowl, array([5.0, 10.0]), 0.1, 2, [[5, 10], [4, 6], [3.2, 3.6]]),
        (bowl, array([-1.0, 0.5]), 0.2, 3, [[-1, 0.5], [-0.6, 0.1], [-0.36, 0.02], [-0.216, 0.004]]),
        (winding, array([2.0, 0.0]), 0.5, 2, [[2, 0], [1.5, 0.0453513], [1.2273321, 0.0239281]]),
        (bowl, array([1 / 3, -2.0]), 0.125, 2, [[1 / 3, -2], [0.25, -1], [0.1875, -0.5]]),
    ]
)
def test_descend_examples(descend, *, gradient, start, rate, steps, path):
    """The path holds start, and then the point after each step."""
    expect(descend(gradient, start, rate, steps), path, rtol=RELATIVE)


def test_descend_no_steps(descend):
    """With no steps, the path holds only start."""
    expect(descend(bowl, array([5.0, 10.0]), 0.1, 0), [[5, 10]])


def test_descend_integers(descend):
    """No point is rounded, even when start holds integers."""
    expect(descend(bowl, array([1, 2]), 0.1, 2), [[1, 2], [0.8, 1.2], [0.64, 0.72]])


@for_each(
    [
        (bowl, array([0.0, 0.0]), 0.1, 2, [[0, 0], [0, 0], [0, 0]]),
        (bowl, array([1.0, 0.0]), 0.5, 3, [[1, 0], [0, 0], [0, 0], [0, 0]]),
        (ramp, array([0.0, 1.0]), 0.5, 2, [[0, 1], [-1.5, 1.5], [-3, 2]]),
        (downhill_for_ever, array([1e-12]), 9999.0, 4, [[1e-12], [1e-8], [1e-4], [1], [1e4]]),
        (bowl, array([1.0, 0.0]), 500.5, 4, [[1, 0], [-1e3, 0], [1e6, 0], [-1e9, 0], [1e12, 0]]),
    ]
)
def test_descend_goes_on(descend, *, gradient, start, rate, steps, path):
    """It takes every step in full, whether the path has come to rest or runs away."""
    expect(descend(gradient, start, rate, steps), path, rtol=RELATIVE)


@for_each([(twice, array([4.0, 8.0, -2.0]), 0.125, [3, 6, -1.5]), (itself, array([4.0]), 0.25, [3])])
def test_descend_arrays(descend, *, gradient, start, rate, point):
    """It gives gradient a 1-D array of any length, and leaves the array that comes back as it is."""
    expect(descend(gradient, start, rate, 2), [start, point, 0.75 * array(point)])


@for_each(
    [
        (*BY_HAND, 0.075, 2, ([1.705], 0.675)),
        (*BY_HAND, 0.075, 3, ([1.759], 0.66225)),
        (*TWO_FEATURES, 0.1, 2, ([-0.1378125, 1.01390625], 0.1984375)),
    ]
)
def test_fit_linear_examples(fit_linear, *, X, y, rate, steps, line):
    """From zeros, it moves w and b together, for exactly that many steps."""
    expect(fit_linear(X, y, rate, steps), line, rtol=RELATIVE)


@for_each([(*WHOLE, 0.1, 1, ([1 / 15, 0.6], 4 / 15)), (*ONE_ROW, 0.01, 2, ([0.136, 0.272, -0.408], 0.136))])
def test_fit_linear_other_tables(fit_linear, *, X, y, rate, steps, line):
    """It works for integers, and for any number of rows and features."""
    expect(fit_linear(X, y, rate, steps), line, rtol=RELATIVE)


@for_each(
    [
        (array([[-1.0], [1.0]]), array([1.0, 5.0]), 0.005, 120, ([1.4012392], 2.1018588)),
        (array([[-1.0], [1.0]]), array([1.0, 5.0]), 5.5, 3, ([2002], 3003)),
        (array([[-1.0], [1.0]]), array([1e-12, 5e-12]), 5.5, 13, ([20], 30)),
    ]
)
def test_fit_linear_goes_on(fit_linear, *, X, y, rate, steps, line):
    """It takes every step in full, whether the loss hardly changes or grows."""
    expect(fit_linear(X, y, rate, steps), line, rtol=RELATIVE)

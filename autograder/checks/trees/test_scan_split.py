import numpy as np
import pytest
from selfcheck import close, for_each, parts, require, show
from tables import any_tables, awkward_values, distinct, labels, no_split, planted, slight_gain, whole
from test_public import error_rate, goes_left, one_minus_cubes


def gain_of(y, left, impurity):
    share = left.mean()
    return impurity(y) - share * impurity(y[left]) - (1 - share) * impurity(y[~left])


def highest(scan_split, reference, X, y, impurity=one_minus_cubes):
    example = reference.scan_split(X, y, impurity)
    got = scan_split(X, y, impurity)
    feature, threshold, gain = parts(got, 3, "(feature, threshold, gain)")
    wanted = show(example) if example[0] is None else f"a split as good as {show(example)}"
    # Where nothing gains, rounding may make a split of a mixed node look useful. That is right too.
    if feature is None or len(set(y.tolist())) == 1:
        require(example[2] < 1e-9 and close(got, (None, None, 0.0)), wanted, got)
        return
    actual = gain_of(y, goes_left(X, whole(feature), threshold), impurity)
    require(close(gain, actual), f"the gain {show(actual)} for feature {feature} <= {show(threshold)}", got)
    require(close(actual, example[2]), wanted, got)


def inner_gaps(rng):
    """The labels change once along one feature, away from its ends, but for one stray label."""
    for n, feature, last in [(6, 0, 2), (6, 1, 3), (16, 0, 7), (16, 1, 4), (16, 1, 10)]:
        X = distinct(rng, n)
        rank = X[:, feature].argsort().argsort()
        yield X, ((rank > last) ^ ((rank == (0 if last > 6 else n - 1)) & (n > 6))).astype(int)


@pytest.mark.main
@for_each(inner_gaps, shrink="X y")
def test_highest(scan_split, reference, *, X, y):
    """It finds the split with the highest information gain, and returns that gain."""
    highest(scan_split, reference, X, y)


def outer_gaps(rng):
    for n, last in [(2, 0), (7, 0), (7, 5), (120, 0)]:
        rank = rng.permutation(n)
        yield rank[:, None] ** 3.0, (rank > last).astype(int)


@for_each(outer_gaps, shrink="X y")
def test_every_gap(scan_split, reference, *, X, y):
    """It tries every gap between neighbouring values, the first and the last too."""
    highest(scan_split, reference, X, y)


def repeats(rng):
    X = np.repeat([[1.0], [2.0]], 3, axis=0)
    return [(X, np.array(y)) for y in ([0, 0, 1, 1, 1, 1], [1, 1, 1, 1, 0, 0], [0, 1, 0, 0, 1, 1])] + [slight_gain()]


@for_each(repeats, shrink="X y")
def test_repeats(scan_split, reference, *, X, y):
    """Rows with equal values stay together, and the gap beside them is tried."""
    highest(scan_split, reference, X, y)


@for_each(lambda rng: [*awkward_values(rng), planted(rng, 2, 1, 3), planted(rng, 10, 2, 11)], shrink="X y")
def test_features(scan_split, reference, *, X, y):
    """It tries every feature, and one may be constant, tiny, huge, negative or integer."""
    highest(scan_split, reference, X, y)


@for_each(any_tables, shrink="X y")
def test_any_table(scan_split, reference, *, X, y):
    """It works for any classes."""
    highest(scan_split, reference, X, y)


@for_each(lambda rng: [(distinct(rng, 8), labels(rng, 8, (0, 1, 2))) for _ in range(2)], shrink="X y")
def test_other_impurity(scan_split, reference, *, X, y):
    """It measures with whatever function it is given."""
    highest(scan_split, reference, X, y, error_rate)


@for_each(no_split, shrink="X y")
def test_no_gain(scan_split, reference, *, X, y):
    """When no split gains anything, it returns (None, None, 0.0)."""
    highest(scan_split, reference, X, y)

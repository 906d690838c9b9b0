import numpy as np
import pytest
from selfcheck import assume, expect, for_each
from tables import labels
from test_public import class_count, error_rate, mask, one_minus_cubes


def gain(information_gain, reference, y, left, impurity=one_minus_cubes):
    expect(information_gain(y, left, impurity), reference.information_gain(y, left, impurity))


def sides(rng, sizes, classes=(0, 1)):
    y, order = np.concatenate([labels(rng, size, classes) for size in sizes]), rng.permutation(sum(sizes))
    return y[order], (np.arange(len(y)) < sizes[0])[order]


@pytest.mark.main
@for_each(
    lambda rng: [sides(rng, sizes) for sizes in [(2, 3), (3, 2), (3, 8), (11, 4), (7, 13), (9, 9)]], shrink="y left"
)
def test_gain(information_gain, reference, *, y, left):
    """The gain is the parent's impurity less the size-weighted mean of the two sides'."""
    assume(0 < left.sum() < len(y))
    gain(information_gain, reference, y, left, error_rate)
    gain(information_gain, reference, y, left)


@for_each(lambda rng: [(labels(rng, 5), np.full(5, side)) for side in (True, False)] + [(np.array([1]), mask("L"))])
def test_empty_side(information_gain, reference, *, y, left):
    """The gain is 0 when a side is empty."""
    gain(information_gain, reference, y, left)


@for_each([([0, 0, 1], "LLR"), ([1, 0, 0], "LRR"), ([0, 1, 1, 0], "LRRR"), ([1, 0, 1, 0], "LLLR"), ([2, 2, 2], "LRL")])
def test_pure_sides(information_gain, reference, *, y, left):
    """A side may hold one row, or one class."""
    gain(information_gain, reference, np.array(y), mask(left))


def more_classes(rng):
    yield from [sides(rng, (4, 7), (0, 1, 2)), sides(rng, (5, 3), (1, 4)), sides(rng, (9, 14), (0, 2, 5, 11))]
    yield np.repeat([0, 1, 0, 1], [150, 150, 147, 153]), np.arange(600) < 300


@for_each(more_classes, shrink="y left")
def test_classes(information_gain, reference, *, y, left):
    """It works for any classes, and for a very small gain."""
    gain(information_gain, reference, y, left)


@for_each([([0, 1, 2, 3, 4], "LRRLR"), ([0, 1, 0, 1], "LLRR")])
def test_other_impurity(information_gain, reference, *, y, left):
    """It measures with whatever function it is given."""
    gain(information_gain, reference, np.array(y), mask(left), class_count)

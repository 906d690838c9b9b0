from itertools import count

import numpy as np
import pytest
from selfcheck import expect, for_each


def tree_of(rng, depth, features=2, leaves=None):
    """Every leaf is a class of its own, so a wrong turn always shows."""
    leaves = leaves or count()
    if depth == 0:
        return next(leaves)
    below = rng.permutation([depth - 1, rng.integers(depth)])
    children = [tree_of(rng, int(rest), features, leaves) for rest in below]
    return (int(rng.integers(features)), int(rng.integers(-4, 5)) + 0.5, *children)


def walks(rng):
    return [(tree_of(rng, depth), rng.integers(-9, 10, 2).astype(float)) for depth in [1] * 4 + [2] * 6 + [3] * 12]


@pytest.mark.main
@for_each(walks)
def test_walk(walk, reference, *, node, row):
    """It follows the questions to a leaf, and returns that class."""
    expect(walk(node, row), reference.walk(node, row))


@for_each([0, 1, 7])
def test_leaf(walk, *, node):
    """The whole tree may be a single leaf."""
    expect(walk(node, np.array([0.5, -2.0])), node)


def borderline(rng):
    value = int(rng.integers(1, 9)) + 0.3
    pairs = [(value, value), (0.0, 0.0), (-value, -value), (value, value + 1e-9), (value, value + 0.1), (0.0, 0.2)]
    pairs += [(-value, 0.1 - value), (-value, -0.1 - value), (value, value - 0.1), (2, 2), (2, 3), (-0.5, 0), (1.7, 2)]
    return [((1, 99.0, (0, threshold, 3, 4), 5), np.array([given, 0])) for threshold, given in pairs]


@for_each(borderline)
def test_threshold(walk, reference, *, node, row):
    """A row goes left when its value is at most the threshold, and right when it is above by any amount."""
    expect(walk(node, row), reference.walk(node, row))


def large(rng):
    yield from [((feature, 0.5, 0, 300), np.eye(12)[feature]) for feature in (2, 11)]
    for depth in (6, 60):
        left = right = depth
        for level in range(depth):
            left, right = (0, 1.0, left, level), (0, -1.0, level, right)
        yield from [(left, np.zeros(1)), (right, np.zeros(1))]


@for_each(large)
def test_large_trees(walk, reference, *, node, row):
    """It works for any depth, any number of features and any classes."""
    expect(walk(node, row), reference.walk(node, row))

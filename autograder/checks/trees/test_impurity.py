"""gini and entropy keep the same rules, so they share their inputs."""

import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import labels


def two_classes(rng):
    return [
        rng.permutation(np.repeat([0, 1], counts)) for counts in [(1, 2), (3, 1), (2, 2), *rng.integers(2, 15, (5, 2))]
    ]


def many_classes(rng):
    return [labels(rng, n, range(classes)) for n, classes in [(4, 3), (4, 4), (12, 5), (30, 13)]]


def absent_classes(rng):
    return [labels(rng, 5, classes) for classes in [(0, 2), (1, 2), (3, 5, 9), (0, 300)]]


def extremes(rng):
    yield from [np.full(n, label) for n, label in [(1, 0), (1, 1), (4, 0), (3, 2)]]
    yield rng.permutation(np.repeat([0, 1], [1499, 1]))


@pytest.mark.main
@for_each(two_classes, shrink="y")
def test_gini(gini, reference, *, y):
    """The Gini impurity is 1 − Σp²."""
    expect(gini(y), reference.gini(y))


@for_each(many_classes, shrink="y")
def test_gini_many_classes(gini, reference, *, y):
    """It works for any number of classes."""
    expect(gini(y), reference.gini(y))


@for_each(absent_classes, shrink="y")
def test_gini_absent_classes(gini, reference, *, y):
    """A class may be absent from y."""
    expect(gini(y), reference.gini(y))


@for_each(extremes)
def test_gini_extremes(gini, reference, *, y):
    """It works for a single label, a single class and a very rare class."""
    expect(gini(y), reference.gini(y))


@pytest.mark.main
@for_each(two_classes, shrink="y")
def test_entropy(entropy, reference, *, y):
    """The entropy is −Σp·log₂p."""
    expect(entropy(y), reference.entropy(y))


@for_each(many_classes, shrink="y")
def test_entropy_many_classes(entropy, reference, *, y):
    """It works for any number of classes."""
    expect(entropy(y), reference.entropy(y))


@for_each(absent_classes, shrink="y")
def test_entropy_absent_classes(entropy, reference, *, y):
    """A class that is absent from y adds 0."""
    expect(entropy(y), reference.entropy(y))


@for_each(extremes)
def test_entropy_extremes(entropy, reference, *, y):
    """It works for a single label, a single class and a very rare class."""
    expect(entropy(y), reference.entropy(y))

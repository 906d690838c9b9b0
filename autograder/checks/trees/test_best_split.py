import numpy as np
import pytest
from oracle import SLACK, node
from selfcheck import close, for_each, parts, require, show
from tables import any_tables, awkward_values, disputed, distinct, no_split, planted, slight_gain, whole
from test_public import goes_left


def best(best_split, reference, X, y, lowest=True):
    example = reference.best_split(X, y)
    got = best_split(X, y)
    feature, threshold, score = parts(got, 3, "(feature, threshold, score)")
    here = node(X, y)
    wanted = show(example) if example[0] is None else f"a split as good as {show(example)}"
    if feature is None or here.is_pure:
        require(here.may_stop and close(got, (None, None, here.impurity)), wanted, got)
        return
    actual = here.score(goes_left(X, whole(feature), threshold))
    require(close(score, actual), f"the score {show(actual)} for feature {feature} <= {show(threshold)}", got)
    require(actual <= max(here.bar, example[2]) + SLACK or not lowest, wanted, got)


def middle_gaps(rng):
    return [planted(rng, feature, gap) for feature in (0, 1) for gap in (1, 2)]


@pytest.mark.main
@for_each(middle_gaps, shrink="X y")
def test_score(best_split, reference, *, X, y):
    """It returns a split with rows on both sides, and `score` is their size-weighted Gini impurity."""
    best(best_split, reference, X, y, lowest=False)


@pytest.mark.main
@for_each(middle_gaps, shrink="X y")
def test_lowest(best_split, reference, *, X, y):
    """It finds the split with the lowest score."""
    best(best_split, reference, X, y)


def every_percentile(rng):
    yield from [planted(rng, 0, gap, d=1, flips=0) for gap in range(4)]
    values = np.arange(50.0)[:, None] ** 2
    yield from [(values, (np.arange(50) >= last).astype(int)) for last in (10, 20, 30, 40)]
    yield np.maximum(np.arange(-9.0, 11), 0)[:, None], np.repeat([0, 1], 10)


@for_each(every_percentile, shrink="X y")
def test_percentiles(best_split, reference, *, X, y):
    """It tries at least the 20th, 40th, 60th and 80th percentile of each feature."""
    best(best_split, reference, X, y)


@for_each(lambda rng: [planted(rng, feature, 1, d) for feature, d in [(2, 3), (1, 4), (11, 12)]], shrink="X y")
def test_features(best_split, reference, *, X, y):
    """It tries every feature."""
    best(best_split, reference, X, y)


@for_each(awkward_values, shrink="X y")
def test_values(best_split, reference, *, X, y):
    """A feature may be constant, tiny, huge, negative or integer."""
    best(best_split, reference, X, y)


def close_calls(rng):
    yield from any_tables(rng)
    yield slight_gain()
    yield distinct(rng, 2, 1).repeat(2, axis=0), np.array([0, 0, 1, 1])
    yield from disputed()
    yield np.repeat([[0.0], [1.0]], [19, 1], axis=0), np.repeat([0, 1], [19, 1])  # One row can be a side.


@for_each(close_calls, shrink="X y")
def test_any_table(best_split, reference, *, X, y):
    """It finds the lowest score for any classes and any number of rows, even by a narrow margin."""
    best(best_split, reference, X, y)


@for_each(no_split, shrink="X y")
def test_no_split(best_split, reference, *, X, y):
    """When no split lowers the impurity, it returns (None, None, gini(y))."""
    best(best_split, reference, X, y)

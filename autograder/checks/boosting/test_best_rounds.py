import numpy as np
import pytest
from selfcheck import for_each
from tables import rows, stumps_for, targets
from test_public import ENDS, counts, floats, passing_through, read_stump, table


def right_counts(model, X, y):
    """All with the lowest error, so that any way of breaking a tie is right."""
    start, rate, stumps = model
    moves = np.cumsum([np.zeros(len(X)), *(read_stump(stump, X)[1] for stump in stumps)], axis=0)
    errors = ((start + rate * moves - y) ** 2).mean(axis=1)
    return np.flatnonzero(errors <= errors.min() * (1 + 1e-6) + 1e-6).tolist()


def solved(cases):
    """Adds its right counts to each case, once rather than for each student."""
    return lambda rng: [(*case, right_counts(*case)) for case in cases(rng)]


def valley(rng, best, count, rate):
    """Every stump raises every row, and y is just above the predictions at `best`. So the error falls, then rises."""
    X = rows(rng, 4)
    stumps = [(*stump[:2], *(rng.integers(20, 40, 2) / 10).tolist()) for stump in stumps_for(rng, X, count)]
    start = int(rng.integers(5, 9)) + 0.5
    y = start + rate * (0.3 + sum((read_stump(stump, X)[1] for stump in stumps[:best]), np.zeros(4)))
    return (start, rate, stumps), X, np.round(y, 2)


def ordinary(rng):
    yield from [valley(rng, *sizes) for sizes in [(2, 3, 0.5), (1, 4, 0.3), (5, 8, 0.1)]]
    # The absolute error, the largest error and the mean error each prefer another count.
    yield passing_through((9, 9), (0, 3), (2.2, 1.5), (2, 2), (-4, 4)), ENDS, floats(0, 0)


@pytest.mark.main
@for_each(solved(ordinary))
def test_count(best_rounds, *, model, X, y, right):
    """It returns how many of the first stumps give the lowest mean squared error."""
    counts(best_rounds, model, X, y, right)


def ends(rng):
    return [valley(rng, best, count, 0.5) for best, count in [(0, 3), (3, 3), (0, 1), (1, 1), (0, 0)]]


@for_each(solved(ends))
def test_none_or_all(best_rounds, *, model, X, y, right):
    """The best count may be 0 or all, and there may be no stumps."""
    counts(best_rounds, model, X, y, right)


def through(*sizes):
    """A model that misses both rows by each of these sizes in turn."""
    return passing_through(*[(size, size) for size in sizes]), ENDS, floats(0, 0)


def hills(rng):
    yield from [through(5, 6, 1, 2), through(5, 1, 4, 2, 3), through(5, 2, 4, 3, 1), through(5, 3, 3, 3, 1, 2)]
    yield through(1, 5, 2, 3)
    for n, d in [(1, 1), (6, 3), (30, 2)]:
        X = rows(rng, n, d)
        yield (1.5, 0.4, stumps_for(rng, X, 6)), X, targets(rng, n)
    yield through(5, 2, *range(3, 56), 1, 4)


@for_each(solved(hills))
def test_rise_and_fall(best_rounds, *, model, X, y, right):
    """The error may stay level, or rise for a long time, and then fall again."""
    counts(best_rounds, model, X, y, right)


def values(rng):
    yield from [through(9e10, 3e10, 1e10, 2e10), through(0.007, 0.005, 0.002, 0.004), through(9, 3.001, 3, 3.002)]
    yield through(4, 0, 1, 0, 2)
    for stops in [(1.9, 1.4, 0.9, 0.3), (0.9, 1.6, 1.2), (0.4, 0.7, 1.0, 1.3)]:
        yield through(*stops)[0], np.array([[1], [3]]), np.array([1, 1])
    yield through(0.0, 1.0, 1.7, 2.5)[0], np.array([[1], [3]]), floats(1.8, 1.9)
    yield (0.0, 1.0, [(0, 2.0, 4.0, -4.0), (0, np.inf, 1.0, -9.0), (0, -np.inf, 0.0, 3.0)]), table([2]), floats(5)
    yield valley(rng, 2, 4, 1.5)


@for_each(solved(values))
def test_error_values(best_rounds, *, model, X, y, right):
    """It works on integers, on any thresholds, and on errors that are large, small, close or equal."""
    counts(best_rounds, model, X, y, right)

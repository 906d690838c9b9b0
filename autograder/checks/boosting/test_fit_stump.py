import numpy as np
import pytest
from selfcheck import for_each
from tables import instead, is_best, rows, step, targets
from test_public import floats, read_stump, table


def finds_the_best(fit_stump, reference, X, y):
    got = fit_stump(X, y)
    if not is_best(*read_stump(got, X), X, y):
        raise AssertionError(f"expected {instead(got, reference.fit_stump(X, y), X, y)}")


def ordinary(rng):
    """The best gap is away from the ends. In the last two, only the sum of squared errors finds it."""
    yield from [step(rng, *sizes) for sizes in [(5, 2), (7, 4), (7, 3, 2, 0), (8, 5, 2, 1)]]
    for y in (floats(6, 5, 6, 1, 0, 6, 8), floats(7, 3, 0, 9, 3, 9, 2)):
        order = rng.permutation(7)
        yield np.sort(rows(rng, 7, 1), axis=0)[order], y[order] + rng.integers(-9, 9)


@pytest.mark.main
@for_each(ordinary, shrink="X y")
def test_lowest(fit_stump, reference, *, X, y):
    """Each side predicts the mean of its y, and the sum of squared errors is the lowest."""
    finds_the_best(fit_stump, reference, X, y)


@for_each(lambda rng: [(rows(rng, n, d), targets(rng, n)) for n, d in [(6, 1), (9, 2), (12, 1), (12, 2)]], shrink="X y")
def test_any_table(fit_stump, reference, *, X, y):
    """It finds the best stump where no gap stands out too."""
    finds_the_best(fit_stump, reference, X, y)


def gaps(rng):
    yield from [step(rng, n, low) for n, low in [(2, 1), (3, 1), (7, 1), (7, 6)]]
    rank = rng.permutation(130)
    yield rank[:, None] ** 3.0, (rank > 127) * 5.0  # No grid of up to 101 percentiles has this gap.
    rank = rng.permutation(40)
    yield rank[:, None] ** 3.0, (rank > 0) * 5.0
    for base, width in [(0.5, 1e-5), (1e5, 1e-3), (-3e9, 1e3)]:
        rank = rng.permutation(6)
        yield base + (rank[:, None] + 1) * width, (rank > 2) * 20 + targets(rng, 6) / 10


@for_each(gaps, shrink="X y")
def test_every_gap(fit_stump, reference, *, X, y):
    """It tries every gap between neighbouring values: the first, the last and the narrowest too."""
    finds_the_best(fit_stump, reference, X, y)


def repeats(rng):
    yield from [(table([1, 1, 1, 2, 2, 2]), floats(*y)) for y in ([0, 0, 7, 8, 9, 7], [8, 9, 7, 8, 0, 1])]
    yield table([1, 1, 1, 1, 1, 2, 3]), floats(0, 0, 0, 0, 0, 4, 9)  # Repeated rows all count.
    yield table([1, 2, 3, 3, 3, 3, 3]), floats(0, 5, 9, 9, 9, 9, 9)
    yield table([1, 2, 3, 4]), floats(0, 5, 5, 0)  # Two stumps tie.
    yield rng.integers(0, 3, (12, 2)) / 2, targets(rng, 12)


@for_each(repeats, shrink="X y")
def test_repeats(fit_stump, reference, *, X, y):
    """Rows with equal values stay together, and each of them counts."""
    finds_the_best(fit_stump, reference, X, y)


def features(rng):
    for d, feature in [(3, 1), (3, 2), (12, 11)]:
        X, y = step(rng, 6, 3, d, feature)
        others = np.arange(d) != feature
        X[y.argmax(), others] = X[y.argmin(), others]  # Now no other feature can part the high from the low.
        yield X, y
    X, y = step(rng, 5, 2)
    yield from [(np.insert(X, place, 7.0, axis=1), y) for place in (0, 1)]
    yield table([1, 2, 3, 4], [1, 3, 2, 4]), floats(0, 10, 9.999, 20)
    yield table([0, 0, 1, 1], [0, 1, 0, 1]), floats(0, 10.002, 10, 20)  # The second is only just the better.


@for_each(features, shrink="X y")
def test_features(fit_stump, reference, *, X, y):
    """It tries every feature, and one may be constant."""
    finds_the_best(fit_stump, reference, X, y)


def values(rng):
    X, y = step(rng, 6, 3)
    yield from [(X, other) for other in (y * 1e10, y / 5000, y + 1000, y - y.mean(), -abs(y), y / 7)]
    rank = rng.permutation(6)
    whole = np.array([1, 2, 2, 9, 7, 7])[rank]
    yield from [(rank[:, None] + shift, whole) for shift in (-6, 1)]
    yield rank[:, None], y
    yield table([1, 2, 3, 4, 5]), np.array([0, 0, 0, 1, 1])
    yield table([1, 2, 3, 4, 5, 6]), np.array([1, 0, 1, 1, 2, 1])
    yield table([1, 1, 2, 2]), floats(-9, 9, -9, 9.2)  # The gap lowers the error only slightly.


@for_each(values, shrink="X y")
def test_values(fit_stump, reference, *, X, y):
    """It works on integers, on negative, large and small values, and where the gain is slight."""
    finds_the_best(fit_stump, reference, X, y)


def no_gain(rng):
    yield rows(rng, 1), floats(-2.5)
    yield rows(rng, 1)[[0, 0, 0]], floats(1, 2, 8) + rng.integers(9)
    yield np.array([[-4], [-4]]), np.array([1, 2])
    yield from [(rows(rng, 4), np.full(4, value)) for value in (0.0, -1.7)]
    yield table([0, 0, 1, 1], [0, 1, 0, 1]), floats(1, 4, 4, 1)


@for_each(no_gain)
def test_no_gain(fit_stump, reference, *, X, y):
    """Where no gap lowers the error, or there is none, it returns a stump without NaN that predicts the mean."""
    finds_the_best(fit_stump, reference, X, y)

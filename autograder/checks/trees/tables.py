"""Inputs for the tree checks."""

import numpy as np

# With these runs of equal values, every definition of the four percentiles tries the same four gaps.
RUNS = [6, 4, 4, 4, 2]


def whole(value):
    return int(value) if isinstance(value, float) and value.is_integer() else value


def labels(rng, n, classes=(0, 1)):
    """Every class at least once, in no order."""
    return rng.permutation(np.concatenate([classes, rng.choice(classes, n - len(classes))]))


def distinct(rng, n, d=2):
    return np.column_stack([rng.choice(np.arange(-200, 200), n, replace=False) / 10 for _ in range(d)])


def planted(rng, feature, gap, d=2, classes=(0, 1), flips=1):
    """Twenty rows in runs of unevenly spaced values. All but `flips` of the labels change at one gap of one feature."""
    steps = np.column_stack([rng.permutation(np.repeat(np.arange(5), RUNS)) for _ in range(d)])
    y = np.where(steps[:, feature] <= gap, classes[0], rng.choice(classes[1:], 20))
    far = np.flatnonzero(steps[:, feature] == (0 if gap > 1 else 4))[:flips]
    y[far] = classes[1] if gap > 1 else classes[0]
    return np.array([-1.5, -0.5, 0.0, 2.5, 40.0])[steps] + rng.integers(0, 2, d) * 3, y


def any_tables(rng):
    """Mixtures of what the other inputs keep apart: repeats, integers, more classes, more features."""
    for n, d, classes in [(5, 1, (0, 1)), (8, 2, (0, 1, 2)), (12, 3, (1, 4)), (16, 1, (0, 2, 3, 11))]:
        yield distinct(rng, n, d), labels(rng, n, classes)
        yield rng.integers(-2, 3, (n, d)), labels(rng, n, classes)


def awkward_values(rng):
    X, y = planted(rng, 1, 1)
    yield np.column_stack([np.full(20, 3.0), X[:, 1]]), y
    yield np.column_stack([X[:, 1], np.zeros(20)]), y
    X, y = planted(rng, 0, 1, d=1)
    yield from [(X * 1e-5 + 0.50021, y), (X * 1e7, y), (X - 100, y), ((X * 2).astype(int), y)]


def no_split(rng):
    yield distinct(rng, 1), np.array([2])
    yield distinct(rng, 6), np.zeros(6, dtype=int)
    yield distinct(rng, 7), np.full(7, 3)
    yield np.repeat(distinct(rng, 1), 5, axis=0), np.array([0, 2, 2, 2, 1])
    yield np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 1, 1, 0])


def slight_gain():
    """The one split lowers the Gini impurity by only 0.0003."""
    return np.repeat([[0.0], [1.0]], 40, axis=0), np.repeat([0, 1, 0, 1], [20, 20, 19, 21])


def disputed():
    """Tables on which the best split by entropy, by the plain mean or by errors is not the best by weighted Gini."""
    y = np.repeat([0, 1], 10)
    for first, second in [((8, 2), (10, 5)), ((7, 3), (10, 7)), ((8, 2), (10, 4)), ((7, 2), (8, 3))]:
        columns = [np.concatenate([np.arange(10) >= count for count in lefts]) for lefts in (first, second)]
        yield np.column_stack(columns).astype(float), y

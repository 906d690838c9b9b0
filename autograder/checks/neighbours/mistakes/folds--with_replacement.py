"""Draws rows with replacement.

It looks as if a row can be drawn twice, and another never. How often should each be dealt?
Worth 55%.
"""


def folds(n, count, rng):
    return np.array_split(rng.integers(0, n, n), count)

"""Draws a group for each row.

It looks as if each row picks its group by itself. What keeps the sizes even?
Worth 60%.
"""


def folds(n, count, rng):
    picks = rng.integers(0, count, n)
    return [np.flatnonzero(picks == group) for group in range(count)]

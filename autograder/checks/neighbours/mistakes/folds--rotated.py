"""Shuffles only in part.

It looks as if some rows can never meet. Is the whole pack shuffled before it is dealt?
Worth 60%.
"""


def folds(n, count, rng):
    return np.array_split(np.roll(np.arange(n), rng.integers(n)), count)

"""Does not shuffle.

It looks as if the rows are dealt in their own order. What should `rng` decide, and is its result used?
Worth 50%.
"""


def folds(n, count, rng):
    return np.array_split(np.arange(n), count)

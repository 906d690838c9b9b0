"""Uses a seed of its own.

It looks as if every generator gives the same groups. Which generator do the numbers come from?
Worth 70%.
"""


def folds(n, count, rng):
    return np.array_split(np.random.default_rng(0).permutation(n), count)

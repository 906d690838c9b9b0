"""Puts all leftover rows in one group.

It looks as if one group takes the whole remainder. By how much may two sizes differ?
Worth 80%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    return np.split(order, np.arange(1, count) * (n // count))

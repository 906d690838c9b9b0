"""Leaves the last group short.

It looks as if the size is rounded up for every group. What remains for the last one?
Worth 75%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    return np.split(order, np.arange(1, count) * -(-n // count))

"""Runs out of rows before the last group.

It looks as if the size is rounded up for every group. What remains for the last one?
Worth 70%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    size = -(-n // count)
    return [order[start : start + size] for start in range(0, n, size)]

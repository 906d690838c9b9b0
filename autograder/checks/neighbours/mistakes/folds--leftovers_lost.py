"""Loses the rows that are left over.

It looks as if every group has `n // count` rows. Where do the others go?
Worth 65%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    size = n // count
    return [order[place * size : (place + 1) * size] for place in range(count)]

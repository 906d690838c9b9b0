"""Takes count for the size of a group.

It looks as if each group has `count` rows. What does `count` count?
Worth 55%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    return [order[start : start + count] for start in range(0, n, count)]

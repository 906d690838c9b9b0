"""Makes extra groups of the leftover rows.

It looks as if the rows are cut into pieces of one size until none remain. How many groups should there be?
Worth 65%.
"""


def folds(n, count, rng):
    order = rng.permutation(n)
    return [order[start : start + n // count] for start in range(0, n, n // count)]

"""Counts the rows from 1.

It looks as if the indices run from 1 to `n`. What is the index of the first row?
Worth 60%.
"""


def folds(n, count, rng):
    return np.array_split(rng.permutation(n) + 1, count)

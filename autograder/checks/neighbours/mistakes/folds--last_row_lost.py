"""Leaves out a row.

It looks as if only `n` − 1 rows are dealt. Where does a range stop?
Worth 60%.
"""


def folds(n, count, rng):
    return np.array_split(rng.permutation(n - 1), count)

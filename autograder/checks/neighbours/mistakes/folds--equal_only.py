"""Needs count to divide n.

It looks as if the groups must all have one size. What if there are 8 rows and 3 groups?
Worth 70%.
"""


def folds(n, count, rng):
    return np.split(rng.permutation(n), count)

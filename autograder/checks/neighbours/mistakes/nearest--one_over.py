"""Gives one row too many.

It looks as if there are `k` + 1 indices. Where does a slice stop?
Worth 60%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[: k + 1]

"""Gives every row.

It looks as if `k` is not used. How many indices are asked for?
Worth 55%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)

"""Looks at only two features.

It looks as if features after the second are ignored. What if `X` has more columns?
Worth 75%.
"""


def nearest(X, row, k):
    distances = ((X - row)[:, :2] ** 2).sum(axis=1)
    return np.argsort(distances)[:k]

"""Skips the nearest row.

It looks as if the first place is dropped. Is there any reason why the nearest row should not count?
Worth 60%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[1 : k + 1]

"""Leaves out the last feature.

It looks as if the last column is ignored. Does `X` hold anything but features?
Worth 60%.
"""


def nearest(X, row, k):
    distances = ((X - row)[:, :-1] ** 2).sum(axis=1)
    return np.argsort(distances)[:k]

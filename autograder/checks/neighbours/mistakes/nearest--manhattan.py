"""Adds up the differences without squaring.

It looks as if distance is measured along the axes. How long is the straight line from (0, 0) to (3, 4)?
Worth 60%.
"""


def nearest(X, row, k):
    distances = abs(X - row).sum(axis=1)
    return np.argsort(distances)[:k]

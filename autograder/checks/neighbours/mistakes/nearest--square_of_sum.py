"""Squares after adding up.

It looks as if differences of opposite sign cancel out. Which comes first, the square or the sum?
Worth 60%.
"""


def nearest(X, row, k):
    distances = (X - row).sum(axis=1) ** 2
    return np.argsort(distances)[:k]

"""Gives the indices as floats.

It looks as if the indices passed through an array of floats. Can `X[2.0]` pick a row?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[:k].astype(float)

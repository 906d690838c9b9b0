"""Puts the nearest last.

It looks as if the right rows come in the opposite order. Which should be first?
Worth 70%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[:k][::-1]

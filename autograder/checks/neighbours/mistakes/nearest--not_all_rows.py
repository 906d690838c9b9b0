"""Fails when k is the number of rows.

It looks as if a row beyond the first `k` is needed. What if there is none?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    found = np.argpartition(distances, k)[:k]
    return found[np.argsort(distances[found])]

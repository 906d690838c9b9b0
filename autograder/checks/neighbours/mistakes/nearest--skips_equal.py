"""Leaves out a row that equals the row.

It looks as if a distance of 0 is passed over. Should such a row count?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return [index for index in np.argsort(distances) if distances[index] > 0][:k]

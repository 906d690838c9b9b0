"""Loses rows that are equally near.

It looks as if only one row is kept for each distance. What if two rows are equally near?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.unique(distances, return_index=True)[1][:k]

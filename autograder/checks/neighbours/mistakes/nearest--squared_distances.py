"""Returns distances instead of indices.

It looks as if the smallest distances are returned. How do you get their positions?
Worth 50%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.sort(distances)[:k]

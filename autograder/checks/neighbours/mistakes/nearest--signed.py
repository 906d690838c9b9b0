"""Adds up signed differences.

It looks as if a negative difference makes a row nearer. What makes every difference count as positive?
Worth 55%.
"""


def nearest(X, row, k):
    distances = (X - row).sum(axis=1)
    return np.argsort(distances)[:k]

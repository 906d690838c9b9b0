"""Picks the farthest rows.

It looks as if the largest distances are kept. At which end of the order are the nearest?
Worth 60%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[-k:]

"""Divides the squared counts by n rather than n squared."""


def gini(y):
    c = np.bincount(y)
    return 1 - (c ** 2).sum() / len(y)

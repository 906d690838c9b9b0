"""Multiplies by two instead of squaring."""


def gini(y):
    _, n = np.unique(y, return_counts=True)
    return 1.0 - np.sum((n / n.sum()) * 2)

"""Counts classes 0 and 1 only."""


def gini(y):
    p0 = np.count_nonzero(y == 0) / y.size
    p1 = np.count_nonzero(y == 1) / y.size
    return 1 - p0 * p0 - p1 * p1

"""Sums over every row rather than every class."""


def gini(y):
    s = 0
    for v in y:
        s += (np.sum(y == v) / len(y)) ** 2
    return 1 - s

"""Ignores the impurity passed in."""


def information_gain(y, left, impurity):
    a, b = y[left], y[~left]
    if not len(a) or not len(b):
        return 0
    return gini(y) - len(a) / len(y) * gini(a) - len(b) / len(y) * gini(b)

"""Leaves out the right side."""


def information_gain(y, left, impurity):
    child = y[left]
    if len(child) in (0, len(y)):
        return 0.0
    return impurity(y) - len(child) / len(y) * impurity(child)

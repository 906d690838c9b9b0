"""Adds the two sides without weights.

It looks as if both impurities are subtracted in full. What share of the rows does each side hold?
Worth 50%.
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    return impurity(y) - impurity(y[left]) - impurity(y[~left])

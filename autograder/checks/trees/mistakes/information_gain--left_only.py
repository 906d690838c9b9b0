"""Leaves out the right side.

It looks as if only one side is subtracted. What about the other rows?
Worth 50%.
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    return impurity(y) - left.mean() * impurity(y[left])

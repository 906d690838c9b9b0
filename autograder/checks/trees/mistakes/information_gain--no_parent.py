"""Leaves out the parent's impurity.

It looks as if the impurity after the split is returned. What is it compared with to get a gain?
Worth 50%.
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return share * impurity(y[left]) + (1 - share) * impurity(y[~left])

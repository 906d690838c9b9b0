"""Adds the right side instead of subtracting it.

It looks as if the minus sign reaches only the left side. Where do the brackets go?
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return impurity(y) - share * impurity(y[left]) + (1 - share) * impurity(y[~left])

"""Gives each side the other's weight.

It looks as if the smaller side counts for more. Which share belongs to which side?
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = (~left).mean()
    return impurity(y) - (share * impurity(y[left]) + (1 - share) * impurity(y[~left]))

"""Subtracts the wrong way round.

It looks as if a good split gets a negative gain. Which is larger, the impurity before or after?
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return (share * impurity(y[left]) + (1 - share) * impurity(y[~left])) - impurity(y)

"""Ignores the impurity function that it is given.

It looks as if entropy is always used. What is the third argument for?
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return entropy(y) - (share * entropy(y[left]) + (1 - share) * entropy(y[~left]))

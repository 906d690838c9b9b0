"""Weights the sides by their counts.

It looks as if each side is multiplied by its number of rows. What should the two weights add up to?
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return impurity(y) - len(y) * (share * impurity(y[left]) + (1 - share) * impurity(y[~left]))

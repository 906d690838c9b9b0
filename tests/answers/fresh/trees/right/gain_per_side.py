"""Sums each non-empty side's drop."""


def information_gain(y, left, impurity):
    return sum(np.mean(left == s) * (impurity(y) - impurity(y[left == s])) for s in set(left))

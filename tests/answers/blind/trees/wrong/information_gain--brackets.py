"""Missing brackets add the right side instead of subtracting it."""


def information_gain(y, left, impurity):
    w = left.mean()
    if w in (0, 1):
        return 0.0
    return impurity(y) - w * impurity(y[left]) + (1 - w) * impurity(y[~left])

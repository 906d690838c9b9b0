"""Weights by counts and never divides by n."""


def information_gain(y, left, impurity):
    total = impurity(y)
    for part in (y[left], y[~left]):
        if len(part) == 0:
            return 0.0
        total -= len(part) * impurity(part)
    return total

"""Indexes with 1 - left, which picks rows 0 and 1."""


def information_gain(y, left, impurity):
    k = sum(left)
    if k == 0 or k == len(y):
        return 0.0
    right = 1 - left
    return impurity(y) - (k * impurity(y[left]) + sum(right) * impurity(y[right])) / len(y)

"""Subtracts the parent from the children."""


def information_gain(y, left, impurity):
    if all(left) or not any(left):
        return 0.0
    kids = sum(m.sum() * impurity(y[m]) for m in (left, ~left)) / len(y)
    return kids - impurity(y)

"""Returns the parent's impurity when a side is empty."""


def information_gain(y, left, impurity):
    before = impurity(y)
    n1 = int(sum(left))
    n2 = len(y) - n1
    if n1 * n2 == 0:
        return before
    return before - (n1 * impurity(y[left]) + n2 * impurity(y[left == False])) / (n1 + n2)

"""Uses the length of the mask as the size of each side."""


def information_gain(y, left, impurity):
    right = ~left
    if not left.any() or not right.any():
        return 0
    n, n_l, n_r = len(y), len(left), len(right)
    child = (n_l / n) * impurity(y[left]) + (n_r / n) * impurity(y[right])
    return impurity(y) - child

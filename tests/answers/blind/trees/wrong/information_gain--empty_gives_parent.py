"""Returns the parent's impurity when a side is empty."""


def information_gain(y, left, impurity):
    parent = impurity(y)
    if left.all() or (~left).all():
        return parent
    p = np.count_nonzero(left) / len(y)
    return parent - p * impurity(y[left]) - (1 - p) * impurity(y[~left])

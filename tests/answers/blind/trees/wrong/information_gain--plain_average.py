"""Averages the two sides without weights."""


def information_gain(y, left, impurity):
    a, b = y[left], y[~left]
    if len(a) == 0 or len(b) == 0:
        return 0
    return impurity(y) - np.mean([impurity(a), impurity(b)])

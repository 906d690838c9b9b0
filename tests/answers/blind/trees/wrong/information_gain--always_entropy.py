"""Ignores the impurity argument."""


def information_gain(y, left, impurity):
    gain = entropy(y)
    for side in (y[left], y[np.logical_not(left)]):
        if len(side) == 0:
            return 0.0
        gain -= len(side) / len(y) * entropy(side)
    return gain

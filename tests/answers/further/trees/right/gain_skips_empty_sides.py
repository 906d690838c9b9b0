"""Subtracts only the sides that have rows, so an empty side gives 0 unaided."""
def information_gain(y, left, impurity):
    sides = (y[left], y[np.logical_not(left)])
    return impurity(y) - sum(len(s) / len(y) * impurity(s) for s in sides if len(s))

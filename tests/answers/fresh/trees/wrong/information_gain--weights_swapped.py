"""Gives each side the other's weight."""


def information_gain(y, left, impurity):
    L, R = y[left], y[np.logical_not(left)]
    if min(L.size, R.size) == 0:
        return 0.0
    after = np.average([impurity(L), impurity(R)], weights=[R.size, L.size])
    return impurity(y) - after

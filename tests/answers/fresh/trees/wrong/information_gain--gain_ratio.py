"""Divides by the split information."""


def information_gain(y, left, impurity):
    f = np.mean(left)
    if f == 0 or f == 1:
        return 0.0
    gain = impurity(y) - f * impurity(y[left]) - (1 - f) * impurity(y[~left])
    return gain / -(f * np.log2(f) + (1 - f) * np.log2(1 - f))

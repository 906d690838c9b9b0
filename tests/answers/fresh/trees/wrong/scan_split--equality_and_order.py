"""Splits on equality with a value, and returns the gain first."""


def scan_split(X, y, impurity):
    gain, col, val = 0.0, None, None
    for c in range(X.shape[1]):
        for v in set(X[:, c]):
            g = information_gain(y, X[:, c] == v, impurity)
            if g > gain:
                gain, col, val = g, c, v
    return gain, col, val

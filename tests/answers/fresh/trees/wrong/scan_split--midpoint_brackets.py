"""Computes a + b / 2 as the midpoint."""


def scan_split(X, y, impurity):
    record = (None, None, 0.0)
    for k in range(X.shape[1]):
        u = sorted(set(X[:, k]))
        for a, b in zip(u, u[1:]):
            t = a + b / 2
            g = information_gain(y, X[:, k] <= t, impurity)
            if g - record[2] > 1e-12:
                record = (k, t, g)
    return record

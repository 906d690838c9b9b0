"""Keeps the lowest gain, and loops over rows instead of features."""


def scan_split(X, y, impurity):
    best = (None, None, np.inf)
    for f in range(len(X)):
        for t in np.unique(X[:, f])[:-1]:
            g = information_gain(y, X[:, f] <= t, impurity)
            if g < best[2]:
                best = (f, t, g)
    return best if best[0] is not None else (None, None, 0.0)

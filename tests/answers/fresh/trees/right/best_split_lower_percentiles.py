"""Percentiles that are data values."""


def best_split(X, y):
    r = (None, None, gini(y))
    for f in reversed(range(X.shape[1])):
        for t in np.percentile(X[:, f], [80, 60, 40, 20], method="lower"):
            s = gini(y) - information_gain(y, X[:, f] <= t, gini)
            if s < r[2] - 1e-12:
                r = (f, t, s)
    return r

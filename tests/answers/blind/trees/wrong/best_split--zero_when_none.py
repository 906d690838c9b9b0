"""Gives score 0 when there is no split."""


def best_split(X, y):
    found = [(f, t, gini(y) - information_gain(y, X[:, f] <= t, gini))
             for f in range(X.shape[1]) for t in np.percentile(X[:, f], [20, 40, 60, 80])]
    found = [c for c in found if c[2] < gini(y) - 1e-12]
    return min(found, key=lambda c: c[2]) if found else (None, None, 0.0)

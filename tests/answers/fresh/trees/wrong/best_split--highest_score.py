"""Keeps the highest impurity rather than the lowest."""


def best_split(X, y):
    cands = [(f, t, gini(y) - information_gain(y, X[:, f] <= t, gini))
             for f in range(X.shape[1]) for t in np.percentile(X[:, f], [20, 40, 60, 80])]
    cands = [c for c in cands if c[2] < gini(y) - 1e-12]
    return max(cands, key=lambda c: c[2], default=(None, None, gini(y)))

"""Tries four percentiles and not every gap."""
def fit_stump(X, y):
    stumps = [(0, np.inf, y.mean(), y.mean())]
    for j, c in enumerate(X.T):
        for t in np.percentile(c, [20, 40, 60, 80]):
            if t < c.max():
                stumps.append((j, t, y[c <= t].mean(), y[c > t].mean()))
    return min(stumps, key=lambda s: np.sum((y - stump_predict(s, X)) ** 2))

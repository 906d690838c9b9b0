"""Cuts the sorted rows between equal values."""
def fit_stump(X, y):
    best = (np.inf, 0, np.inf, y.mean(), y.mean())
    for j in range(X.shape[1]):
        o = np.argsort(X[:, j])
        xs, ys = X[o, j], y[o]
        for i in range(1, len(y)):
            e = ys[:i].var() * i + ys[i:].var() * (len(y) - i)
            best = min(best, (e, j, (xs[i - 1] + xs[i]) / 2, ys[:i].mean(), ys[i:].mean()))
    return best[1:]

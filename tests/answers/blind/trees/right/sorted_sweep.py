def scan_split(X, y, impurity):
    n, best = len(y), (None, None, 0.0)
    for f in range(X.shape[1]):
        order = X[:, f].argsort()
        xs, ys = X[order, f], y[order]
        for i in np.flatnonzero(np.diff(xs)) + 1:
            g = impurity(y) - (i * impurity(ys[:i]) + (n - i) * impurity(ys[i:])) / n
            if g > 1e-12 and g >= best[2]:
                best = (f, xs[i - 1], g)
    return best

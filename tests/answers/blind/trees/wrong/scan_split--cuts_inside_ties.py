"""Cuts the sorted rows between equal values too."""


def scan_split(X, y, impurity):
    n = len(y)
    bf, bt, bg = None, None, 0.0
    for f in range(X.shape[1]):
        order = np.argsort(X[:, f])
        xs, ys = X[order, f], y[order]
        for i in range(1, n):
            g = impurity(y) - (i * impurity(ys[:i]) + (n - i) * impurity(ys[i:])) / n
            if g > bg + 1e-12:
                bf, bt, bg = f, (xs[i - 1] + xs[i]) / 2, g
    return bf, bt, bg

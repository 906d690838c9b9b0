"""Cuts by sorted position even between equal values."""


def scan_split(X, y, impurity):
    n, res = len(y), (None, None, 0.0)
    for j in range(X.shape[1]):
        o = np.argsort(X[:, j])
        xs, ys = X[o, j], y[o]
        for i in range(1, n):
            g = impurity(y) - (i * impurity(ys[:i]) + (n - i) * impurity(ys[i:])) / n
            if g > res[2] + 1e-12:
                res = (j, (xs[i - 1] + xs[i]) / 2, g)
    return res

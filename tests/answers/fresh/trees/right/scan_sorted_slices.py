"""Sorted slices, skipping ties."""


def scan_split(X, y, impurity):
    n, r = len(y), [None, None, 0.0]
    for f in range(X.shape[1]):
        o = X[:, f].argsort()
        for i in np.flatnonzero(np.diff(X[o, f])) + 1:
            g = impurity(y) - i / n * impurity(y[o[:i]]) - (n - i) / n * impurity(y[o[i:]])
            if g > r[2] + 1e-13:
                r = [f, X[o[i - 1], f], g]
    return r

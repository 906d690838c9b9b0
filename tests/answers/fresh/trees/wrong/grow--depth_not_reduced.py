"""Passes the same depth down."""


def grow(X, y, depth):
    f, t, s = best_split(X, y)
    if depth == 0 or f is None:
        return int(np.argmax(np.bincount(y)))
    m = X[:, f] <= t
    return f, t, grow(X[m], y[m], depth), grow(X[~m], y[~m], depth)

"""Passes the same depth to the children."""


def grow(X, y, depth):
    f, t, _ = best_split(X, y)
    if depth == 0 or f is None:
        return int(np.argmax(np.bincount(y)))
    m = X[:, f] <= t
    return (f, t, grow(X[m], y[m], depth), grow(X[~m], y[~m], depth))

"""Stops a level early, and a leaf is the largest label."""


def grow(X, y, depth):
    depth -= 1
    f, t, _ = best_split(X, y)
    if depth <= 0 or f is None:
        return int(max(y))
    keep = X[:, f] <= t
    return (f, t, grow(X[keep], y[keep], depth), grow(X[~keep], y[~keep], depth))

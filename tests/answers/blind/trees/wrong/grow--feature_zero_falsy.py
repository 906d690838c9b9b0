"""Treats feature 0 as no split."""


def grow(X, y, depth):
    feat, thr, _ = best_split(X, y)
    if not feat or depth <= 0:
        return int(max(set(y), key=list(y).count))
    left = grow(X[X[:, feat] <= thr], y[X[:, feat] <= thr], depth - 1)
    right = grow(X[X[:, feat] > thr], y[X[:, feat] > thr], depth - 1)
    return (feat, thr, left, right)

"""A leaf is the rounded mean label, right for two classes only."""


def grow(X, y, depth):
    leaf = int(round(y.mean()))
    if depth == 0:
        return leaf
    feat, thr, _ = best_split(X, y)
    if feat is None:
        return leaf
    sel = X[:, feat] <= thr
    lt = grow(X[sel], y[sel], depth - 1)
    rt = grow(X[~sel], y[~sel], depth - 1)
    return feat, thr, lt, rt

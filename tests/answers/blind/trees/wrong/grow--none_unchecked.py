"""Crashes on a mixed node that has no split."""


def grow(X, y, depth):
    if len(np.unique(y)) == 1:
        return int(y[0])
    if depth == 0:
        return int(np.bincount(y).argmax())
    j, t, s = best_split(X, y)
    li, ri = np.where(X[:, j] <= t)[0], np.where(X[:, j] > t)[0]
    return (j, t, grow(X[li], y[li], depth - 1), grow(X[ri], y[ri], depth - 1))

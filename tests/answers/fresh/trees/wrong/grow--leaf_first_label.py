"""A leaf takes its first row's label."""


def grow(X, y, depth):
    if depth <= 0 or len(set(y)) == 1:
        return int(y[0])
    j, v, _ = best_split(X, y)
    if j is None:
        return int(y[0])
    li, ri = np.where(X[:, j] <= v), np.where(X[:, j] > v)
    return (j, v, grow(X[li], y[li], depth - 1), grow(X[ri], y[ri], depth - 1))

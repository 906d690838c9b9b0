"""Sends the larger values left."""


def grow(X, y, depth):
    col, cut, _ = best_split(X, y)
    if col is None or not depth:
        vals, n = np.unique(y, return_counts=True)
        return vals[n.argmax()]
    true_rows = X[:, col] > cut
    true_branch = grow(X[true_rows], y[true_rows], depth - 1)
    false_branch = grow(X[~true_rows], y[~true_rows], depth - 1)
    return (col, cut, true_branch, false_branch)

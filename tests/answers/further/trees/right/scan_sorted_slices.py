"""Sorts each feature once and slices the labels at every gap."""
def scan_split(X, y, impurity=None):
    impurity = impurity or gini
    n, parent, best = len(y), impurity(y), [None, None, 0]
    for f in reversed(range(X.shape[1])):
        order = np.argsort(X[:, f])
        xs, ys = X[order, f], y[order]
        for i in np.flatnonzero(np.diff(xs)) + 1:
            gain = parent - i / n * impurity(ys[:i]) - (n - i) / n * impurity(ys[i:])
            if gain > max(best[2], 1e-10):
                best = [f, (xs[i - 1] + xs[i]) / 2, gain]
    return best

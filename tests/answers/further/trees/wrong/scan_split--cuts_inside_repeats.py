"""Cuts the sorted labels at every position, even between equal values."""
def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for f in range(X.shape[1]):
        order = np.argsort(X[:, f])
        for i in range(1, len(y)):
            gain = information_gain(y[order], np.arange(len(y)) < i, impurity)
            if gain > best[2] + 1e-12:
                best = (f, (X[order[i - 1], f] + X[order[i], f]) / 2, gain)
    return best

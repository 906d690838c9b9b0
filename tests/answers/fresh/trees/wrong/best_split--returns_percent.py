"""Returns the percentile's rank instead of its value."""


def best_split(X, y):
    bf = bt = None
    bs = gini(y)
    for f in range(X.shape[1]):
        for p in range(20, 100, 20):
            go = X[:, f] <= np.percentile(X[:, f], p)
            s = gini(y) - information_gain(y, go, gini)
            if s < bs - 1e-12:
                bf, bt, bs = f, p, s
    return bf, bt, bs

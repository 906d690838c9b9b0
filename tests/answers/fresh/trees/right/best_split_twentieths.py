"""Every fifth percentile, last best."""


def best_split(X, y):
    c = [(information_gain(y, x <= t, gini), f, t) for f, x in enumerate(X.T)
         for t in np.percentile(x, range(5, 100, 5))]
    g, f, t = max(c)
    return (np.int64(f), t, gini(y) - g) if g > 1e-12 else (None, None, gini(y))

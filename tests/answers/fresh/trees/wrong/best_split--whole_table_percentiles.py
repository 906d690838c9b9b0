"""Takes percentiles of the whole table rather than the column."""


def best_split(X, y):
    cuts = np.percentile(X, [20, 40, 60, 80])
    low, where = gini(y), (None, None)
    for i in range(X.shape[1]):
        for c in cuts:
            val = gini(y) - information_gain(y, X[:, i] <= c, gini)
            if val < low - 1e-12:
                low, where = val, (i, c)
    return where + (low,)

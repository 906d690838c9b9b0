"""Takes percentiles of the whole table, and starts the score at 1."""


def best_split(X, y):
    cuts = np.percentile(X, [20, 40, 60, 80])
    bf, bt, lowest = None, None, 1
    for f in range(X.shape[1]):
        for t in cuts:
            L, R = y[X[:, f] <= t], y[X[:, f] > t]
            if len(L) > 0 and len(R) > 0:
                g = (len(L) * gini(L) + len(R) * gini(R)) / len(y)
                if g < lowest:
                    bf, bt, lowest = f, t, g
    return bf, bt, lowest

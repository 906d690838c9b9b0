"""Adds the two impurities without weights."""


def best_split(X, y):
    options = []
    for j in range(X.shape[1]):
        for t in np.percentile(X[:, j], [20, 40, 60, 80]):
            m = X[:, j] <= t
            if 0 < m.sum() < len(y):
                options.append((gini(y[m]) + gini(y[~m]), j, t))
    if not options or min(options)[0] >= gini(y):
        return None, None, gini(y)
    score, j, t = min(options)
    return j, t, score

"""Returns the first split that helps at all."""


def best_split(X, y):
    parent = gini(y)
    for n, column in enumerate(X.T):
        for level in np.percentile(column, [20, 40, 60, 80]):
            drop = information_gain(y, column <= level, gini)
            if drop > 1e-12:
                return n, level, parent - drop
    return None, None, parent

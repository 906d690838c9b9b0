"""Starts from infinity, so splits even when nothing improves."""


def best_split(X, y):
    best = (None, None, float("inf"))
    for i in range(X.shape[1]):
        for value in np.unique(X[:, i])[:-1]:
            mask = X[:, i] <= value
            g = mask.mean() * gini(y[mask]) + (~mask).mean() * gini(y[~mask])
            if g < best[2]:
                best = (i, value, g)
    return best

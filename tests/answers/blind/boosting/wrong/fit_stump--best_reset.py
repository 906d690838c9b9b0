"""Resets the best error for each feature, so the last feature wins."""
def fit_stump(X, y):
    stump = (0, 0, y.mean(), y.mean())
    for j in range(len(X[0])):
        smallest = np.inf
        for t in np.unique(X[:, j])[:-1]:
            m = X[:, j] <= t
            e = sum((y[m] - y[m].mean()) ** 2) + sum((y[~m] - y[~m].mean()) ** 2)
            if e < smallest:
                smallest, stump = e, (j, t, y[m].mean(), y[~m].mean())
    return stump

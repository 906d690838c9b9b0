"""Adds the sides' variances without weighing by size."""
def fit_stump(X, y):
    options = []
    for j, c in enumerate(X.T):
        for t in np.unique(c)[:-1]:
            a, b = y[c <= t], y[c > t]
            options.append((np.var(a) + np.var(b), (j, t, a.mean(), b.mean())))
    return min(options)[1] if options else (0, np.inf, y.mean(), y.mean())

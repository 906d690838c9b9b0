"""Ranks the gaps by absolute error."""
def fit_stump(X, y):
    every = [(j, t, y[c <= t].mean(), y[c > t].mean()) for j, c in enumerate(X.T) for t in np.unique(c)[:-1]]
    return min(every, key=lambda s: abs(y - stump_predict(s, X)).sum(), default=(0, 0, y.mean(), y.mean()))

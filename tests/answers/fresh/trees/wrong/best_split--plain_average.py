"""Averages the two sides' Gini without weights."""


def best_split(X, y):
    options = []
    for j, x in enumerate(X.T):
        for t in np.quantile(x, [.2, .4, .6, .8]):
            if (x > t).any():
                options.append(((gini(y[x <= t]) + gini(y[x > t])) / 2, j, t))
    if not options or min(options)[0] >= gini(y):
        return None, None, gini(y)
    s, j, t = min(options)
    return j, t, s

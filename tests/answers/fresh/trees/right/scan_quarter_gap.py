"""Threshold a quarter into the gap, last best."""


def scan_split(X, y, impurity):
    c = [(1e-12, -1, 0)]
    for f, x in enumerate(X.T):
        u = np.unique(x)
        c += [(information_gain(y, x <= t, impurity), f, t) for t in u[:-1] + np.diff(u) / 4]
    g, f, t = max(c)
    return (None, None, 0) if f < 0 else (f, t, g)

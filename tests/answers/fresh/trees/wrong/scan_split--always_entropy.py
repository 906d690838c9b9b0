"""Ignores the impurity passed in."""


def scan_split(X, y, impurity):
    tried = [(f, v, information_gain(y, x <= v, entropy)) for f, x in enumerate(X.T) for v in set(x)]
    top = max(tried, key=lambda r: r[2])
    return top if top[2] > 1e-12 else (None, None, 0.0)

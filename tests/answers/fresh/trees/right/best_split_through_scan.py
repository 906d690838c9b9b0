"""Delegates to the full scan."""


def best_split(X, y):
    f, t, g = scan_split(X, y, gini)
    return [f, t, gini(y) - g]

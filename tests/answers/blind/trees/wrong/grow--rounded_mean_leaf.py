"""Rounds the mean label, which is right for two classes only."""


def grow(X, y, depth):
    if depth >= 1:
        f, t, _ = best_split(X, y)
        if f is not None:
            sides = [X[:, f] <= t, X[:, f] > t]
            return (f, t, *[grow(X[s], y[s], depth - 1) for s in sides])
    return int(round(y.mean()))

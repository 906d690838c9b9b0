"""Asks one question and never recurses."""


def leaf_of(labels):
    return int(np.bincount(labels).argmax())


def grow(X, y, depth):
    f, t, _ = best_split(X, y)
    if f is None or depth == 0:
        return leaf_of(y)
    return (f, t, leaf_of(y[X[:, f] <= t]), leaf_of(y[X[:, f] > t]))

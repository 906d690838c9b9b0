"""Never recurses."""


def grow(X, y, depth):
    def mode(v):
        return int(np.bincount(v).argmax())
    f, t, _ = best_split(X, y)
    if f is None or depth == 0:
        return mode(y)
    return (f, t, mode(y[X[:, f] <= t]), mode(y[X[:, f] > t]))

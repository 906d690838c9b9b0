"""Merges equal leaves; largest class on ties."""


def grow(X, y, depth):
    f, t, _ = best_split(X, y)
    if depth == 0 or f is None:
        return int(max(set(y), key=lambda c: (np.sum(y == c), c)))
    a, b = (grow(X[m], y[m], depth - 1) for m in (X[:, f] <= t, X[:, f] > t))
    return a if isinstance(a, int) and a == b else (f, t, a, b)

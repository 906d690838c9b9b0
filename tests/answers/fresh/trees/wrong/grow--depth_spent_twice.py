"""Reduces depth again before the right child."""


def grow(X, y, depth):
    f, t, _ = best_split(X, y)
    if f is None or depth <= 0:
        return int(np.bincount(y).argmax())
    node = [f, t]
    for rows in (X[:, f] <= t, X[:, f] > t):
        depth -= 1
        node.append(grow(X[rows], y[rows], depth))
    return tuple(node)

"""Puts the high rows on the left."""


def grow(X, y, depth):
    col, cut, _ = best_split(X, y) if depth else (None, None, None)
    if col is None:
        return int(max(set(y), key=list(y).count))
    above = X[:, col] > cut
    return (col, cut) + tuple(grow(X[s], y[s], depth - 1) for s in (above, ~above))

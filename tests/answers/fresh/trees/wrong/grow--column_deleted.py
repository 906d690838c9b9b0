"""Deletes the used column, so deeper feature numbers are wrong."""


def grow(X, y, depth):
    majority = int(np.bincount(y).argmax())
    if depth == 0 or X.shape[1] == 0:
        return majority
    attr, val, _ = best_split(X, y)
    if attr is None:
        return majority
    rest, m = np.delete(X, attr, axis=1), X[:, attr] <= val
    return attr, val, grow(rest[m], y[m], depth - 1), grow(rest[~m], y[~m], depth - 1)

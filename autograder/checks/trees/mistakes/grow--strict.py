"""Splits with < instead of <=.

It looks as if a row that equals the threshold is counted on the right. Which way does it go?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] < threshold
    if not left.any():
        return int(np.bincount(y).argmax())
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

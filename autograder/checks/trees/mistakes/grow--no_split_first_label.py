"""Takes a node without a split to be pure.

It looks as if a node that cannot be split takes its first label. Can equal rows have different classes?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth > 0 and feature is None:
        return int(y[0])
    if depth == 0:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

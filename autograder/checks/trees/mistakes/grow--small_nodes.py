"""Stops at small nodes.

It looks as if a node with few rows becomes a leaf. What are the only two reasons for a leaf?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None or len(y) < 5:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

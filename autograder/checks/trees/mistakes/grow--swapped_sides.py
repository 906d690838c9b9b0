"""Swaps the two subtrees.

It looks as if the left rows end up on the right. Which side do the rows at or below the threshold go to?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] > threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

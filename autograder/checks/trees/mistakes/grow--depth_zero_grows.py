"""Misses the base case when depth is 0.

It looks as if `depth` = 0 still asks a question. Where is the depth tested, before the split or after?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    if depth <= 1:
        return feature, threshold, int(np.bincount(y[left]).argmax()), int(np.bincount(y[~left]).argmax())
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

"""Asks one question too many.

It looks as if the tree is one level deeper than allowed. What should `depth` = 0 give?
Worth 70%.
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth < 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

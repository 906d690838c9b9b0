"""Asks one question too few.

It looks as if the tree stops one level early. How many questions does `depth` = 1 allow?
Worth 70%.
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth <= 1 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

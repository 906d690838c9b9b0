"""Goes on when there is no split.

It looks as if a node is split even when `best_split` finds nothing. What should it become then?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

"""Makes a leaf of the highest label.

It looks as if a leaf takes the highest label among its rows. Which one should it take?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(y.max())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

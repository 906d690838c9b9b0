"""Makes a leaf of the mean label.

It looks as if a leaf is the rounded mean of y. What does that give for [0, 2, 2, 7]?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(round(y.mean()))
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

"""Asks only one question.

It looks as if both sides of the first question become leaves. What should be grown on each?
Worth 40%.
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], 0), grow(X[~left], y[~left], 0)

"""Makes a leaf of a class's position.

It looks as if a leaf is an index into the counts. Which class does that index stand for?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.unique(y, return_counts=True)[1].argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)

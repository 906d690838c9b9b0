"""Never lowers the depth.

It looks as if the tree grows until its leaves are pure. What `depth` does each recursive call get?
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth), grow(X[~left], y[~left], depth)

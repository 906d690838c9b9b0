"""Merges two equal leaves into one, all the way up."""
def grow(X, y, depth):
    if depth > 0:
        feature, threshold, _ = best_split(X, y)
        if feature is not None:
            left = X[:, feature] <= threshold
            a, b = grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)
            return a if isinstance(a, int) and a == b else (feature, threshold, a, b)
    return int(np.bincount(y).argmax())

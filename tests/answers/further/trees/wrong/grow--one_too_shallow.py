"""Stops one question early."""
def grow(X, y, depth):
    if depth > 1:
        feature, threshold, _ = best_split(X, y)
        if feature is not None:
            left = X[:, feature] <= threshold
            return (feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1))
    return int(np.bincount(y).argmax())

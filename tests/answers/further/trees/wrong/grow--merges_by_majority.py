"""Drops a question whose sides have the same commonest class, though they could split further."""
def grow(X, y, depth):
    if depth > 0:
        feature, threshold, _ = best_split(X, y)
        if feature is not None:
            left = X[:, feature] <= threshold
            if np.bincount(y[left]).argmax() == np.bincount(y[~left]).argmax():
                return int(np.bincount(y).argmax())
            return (feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1))
    return int(np.bincount(y).argmax())

"""Reads a score of 0 as a pure node and makes a leaf."""
def grow(X, y, depth):
    if depth > 0:
        feature, threshold, score = best_split(X, y)
        if feature is not None and score > 0:
            left = X[:, feature] <= threshold
            return (feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1))
    return int(np.bincount(y).argmax())

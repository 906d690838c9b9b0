"""NumPy leaves, the highest class winning a tie, with base's int-only walk."""
def grow(X, y, depth):
    if depth > 0:
        feature, threshold, _ = best_split(X, y)
        if feature is not None:
            left = X[:, feature] <= threshold
            return (feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1))
    return np.flatnonzero(np.bincount(y) == np.bincount(y).max())[-1]

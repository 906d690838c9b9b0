"""Finds the commonest class with SciPy's mode under an alias."""
from scipy.stats import mode as commonest

def grow(X, y, depth):
    if depth > 0:
        feature, threshold, _ = best_split(X, y)
        if feature is not None:
            left = X[:, feature] <= threshold
            return (feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1))
    return int(commonest(y).mode)

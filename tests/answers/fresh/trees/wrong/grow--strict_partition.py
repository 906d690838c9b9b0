"""Sends rows equal to the threshold right."""
from collections import Counter


def grow(X, y, depth):
    top = int(Counter(y).most_common(1)[0][0])
    i, t, _ = best_split(X, y)
    if i is None or depth == 0:
        return top
    less = X[:, i] < t
    if not less.any():
        return top
    return (i, t, grow(X[less], y[less], depth - 1), grow(X[~less], y[~less], depth - 1))

"""Counts the level upward in an extra parameter, and builds lists."""
from collections import Counter

def grow(X, y, depth, level=0):
    leaf = int(Counter(y).most_common(1)[0][0])
    if level == depth or len(set(y)) == 1:
        return leaf
    f, t, _ = best_split(X, y)
    if f is None:
        return leaf
    return [f, t] + [grow(X[m], y[m], depth, level + 1) for m in (X[:, f] <= t, X[:, f] > t)]

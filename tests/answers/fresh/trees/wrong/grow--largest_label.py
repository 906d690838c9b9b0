"""max() over the counts gives the largest label, not the commonest."""
from collections import Counter


def grow(X, y, depth):
    votes = Counter(y.tolist())
    if depth > 0 and len(votes) > 1:
        d, t, _ = best_split(X, y)
        if d is not None:
            w = X[:, d] <= t
            return d, t, grow(X[w], y[w], depth - 1), grow(X[~w], y[~w], depth - 1)
    return max(votes)

"""Asks one more question than depth allows."""


def grow(X, y, depth, level=0):
    from collections import Counter
    majority = int(Counter(y).most_common(1)[0][0])
    if level > depth:
        return majority
    feature, threshold, score = best_split(X, y)
    if feature is None:
        return majority
    idx = X[:, feature] <= threshold
    return feature, threshold, grow(X[idx], y[idx], depth, level + 1), grow(X[~idx], y[~idx], depth, level + 1)

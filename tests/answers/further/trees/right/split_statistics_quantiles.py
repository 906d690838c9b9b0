"""Quintiles from statistics.quantiles, by its default exclusive method."""
import statistics

def best_split(X, y):
    best = (None, None, gini(y))
    if len(y) < 2:
        return best
    for feature in range(X.shape[1]):
        for threshold in statistics.quantiles(X[:, feature].tolist(), n=5):
            left = X[:, feature] <= threshold
            if left.all() or not left.any():
                continue
            score = (left.sum() * gini(y[left]) + (~left).sum() * gini(y[~left])) / len(y)
            if score < best[2] - 1e-12:
                best = (feature, float(threshold), float(score))
    return best

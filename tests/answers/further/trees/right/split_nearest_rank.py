"""Nearest-rank percentiles by hand."""
def nearest_rank(column, percent):
    return sorted(column)[(percent * len(column) + 99) // 100 - 1]

def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in (nearest_rank(X[:, feature], p) for p in (20, 40, 60, 80)):
            left = X[:, feature] <= threshold
            if left.all() or not left.any():
                continue
            score = (left.sum() * gini(y[left]) + (~left).sum() * gini(y[~left])) / len(y)
            if score < best[2] - 1e-12:
                best = (feature, float(threshold), float(score))
    return best

"""Scores with entropy."""
def best_split(X, y):
    best = (None, None, entropy(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.all() or not left.any():
                continue
            score = (left.sum() * entropy(y[left]) + (~left).sum() * entropy(y[~left])) / len(y)
            if score < best[2] - 1e-12:
                best = (feature, float(threshold), float(score))
    return best

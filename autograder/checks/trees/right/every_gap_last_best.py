"""best_split scans every gap, and the last of equal splits wins."""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in reversed(range(X.shape[1])):
        for threshold in np.unique(X[:, feature])[::-1]:
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

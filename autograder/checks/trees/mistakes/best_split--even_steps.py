"""Spaces the thresholds evenly between the extremes.

It looks as if the thresholds are fifths of the range of values. What does a percentile count?
Worth 60%.
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.linspace(X[:, feature].min(), X[:, feature].max(), 6)[1:-1]:
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

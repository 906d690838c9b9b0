"""Gives np.percentile fractions.

It looks as if all the thresholds lie near the smallest value. Does `np.percentile` count from 0 to 1, or to 100?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [0.2, 0.4, 0.6, 0.8]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

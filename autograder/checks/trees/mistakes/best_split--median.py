"""Tries only the median.

It looks as if each feature gets one threshold. Which four does the docstring ask for?
Worth 50%.
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [50]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

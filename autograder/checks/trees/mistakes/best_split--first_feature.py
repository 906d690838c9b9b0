"""Tries only the first feature.

It looks as if no column after the first is tried. Is the `return` inside a loop?
Worth 50%.
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(1):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

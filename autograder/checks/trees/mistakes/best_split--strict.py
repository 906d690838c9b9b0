"""Splits with < instead of <=.

It looks as if a row that equals the threshold is counted on the right. Which way does it go?
Worth 70%.
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] < threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

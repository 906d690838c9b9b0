"""Adds the two sides without weights.

It looks as if the score is the sum of two impurities. What share of the rows does each side hold?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = gini(y[left]) + gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

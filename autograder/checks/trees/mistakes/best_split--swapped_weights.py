"""Gives each side the other's weight.

It looks as if the smaller side counts for more. Which share belongs to which side?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = (~left).mean() * gini(y[left]) + left.mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

"""Compares each split with the parent only.

It looks as if the last helpful split wins. What must a new score beat?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < gini(y) - 1e-12:
                    best = (feature, threshold, score)
    return best

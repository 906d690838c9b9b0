"""Returns the gain instead of the score.

It looks as if the third value is how much the impurity fell. What is left of it after the split?
Worth 70%.
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best if best[0] is None else (*best[:2], gini(y) - best[2])

"""Never tries the last feature.

It looks as if the loop ends one column early. What is the last value of your range?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1] - 1):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

"""Returns the percentage instead of the threshold.

It looks as if the threshold is 20, 40, 60 or 80. Which value of the feature do those stand for?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for percent in (20, 40, 60, 80):
            left = X[:, feature] <= np.percentile(X[:, feature], percent)
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, percent, score)
    return best

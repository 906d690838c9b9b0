"""Scores with entropy.

It looks as if the sides are measured with entropy. Which impurity does the docstring ask for?
"""


def best_split(X, y):
    best = (None, None, entropy(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * entropy(y[left]) + (~left).mean() * entropy(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

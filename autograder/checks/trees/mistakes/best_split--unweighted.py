"""Takes the plain mean of the two sides.

It looks as if both sides count equally in the score. Should a side with one row weigh as much as a side with a
hundred?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = (gini(y[left]) + gini(y[~left])) / 2
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

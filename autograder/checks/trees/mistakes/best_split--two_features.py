"""Expects exactly two features.

It looks as if only columns 0 and 1 are tried. What if X has one column, or thirty?
"""


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(2):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best

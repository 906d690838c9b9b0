"""Tries only a few thresholds.

It looks as if the percentiles are tried, as in best_split. What if the best gap lies elsewhere?
Worth 50%.
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

"""Treats feature 0 as no split."""


def best_split(X, y):
    feature, threshold, lowest = None, None, gini(y)
    for c in range(X.shape[1]):
        for pc in [20, 40, 60, 80]:
            t = np.percentile(X[:, c], pc)
            imp = gini(y) - information_gain(y, X[:, c] <= t, gini)
            if imp + 1e-12 < lowest:
                feature, threshold, lowest = c, t, imp
    if not feature:
        return None, None, gini(y)
    return feature, threshold, lowest

"""Returns a bare None when there is no split."""


def best_split(X, y):
    found, top = None, 1e-12
    for feat in range(X.shape[1]):
        for thr in np.percentile(X[:, feat], [20, 40, 60, 80]):
            g = information_gain(y, X[:, feat] <= thr, gini)
            if g > top:
                top, found = g, (feat, thr, gini(y) - g)
    return found

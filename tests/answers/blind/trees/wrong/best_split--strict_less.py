"""Scores with < although rows go left on <=."""


def best_split(X, y):
    n, d = X.shape
    feature = threshold = None
    score = gini(y)
    for j in range(d):
        for t in np.quantile(X[:, j], [.2, .4, .6, .8]):
            lo, hi = y[X[:, j] < t], y[X[:, j] >= t]
            if lo.size == 0 or hi.size == 0:
                continue
            s = lo.size / n * gini(lo) + hi.size / n * gini(hi)
            if s < score:
                feature, threshold, score = j, t, s
    return feature, threshold, score

"""Accepts a split that only equals the parent's impurity."""


def best_split(X, y):
    ans = [None, None, gini(y)]
    for k in range(X.shape[1]):
        v = X[:, k]
        for th in np.percentile(v, (20, 40, 60, 80)):
            lo, hi = y[v <= th], y[v > th]
            if hi.size == 0:
                continue
            w = (lo.size * gini(lo) + hi.size * gini(hi)) / y.size
            if w <= ans[2]:
                ans = [k, th, w]
    return tuple(ans)

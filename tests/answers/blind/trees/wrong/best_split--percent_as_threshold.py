"""Returns the percentage rather than the threshold value."""


def best_split(X, y):
    result = [None, None, gini(y)]
    for col in range(X.shape[1]):
        for p in [20, 40, 60, 80]:
            go_left = X[:, col] <= np.percentile(X[:, col], p)
            if go_left.all():
                continue
            w = go_left.mean()
            score = w * gini(y[go_left]) + (1 - w) * gini(y[~go_left])
            if score < result[2]:
                result = [col, p, score]
    return tuple(result)

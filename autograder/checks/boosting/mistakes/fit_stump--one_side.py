"""Scores only the left side.

It looks as if the errors on the right do not count. Which rows does a stump predict?
Worth 55%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

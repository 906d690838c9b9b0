"""Picks the means that are farthest apart.

It looks as if the sizes of the sides play no part. What should be lowest?
Worth 50%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = -abs(low.mean() - high.mean())
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

"""Cuts the means down when y holds integers.

It looks as if the means take their type from y. What becomes of 1.5 in an array of integers?
Worth 80%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, *np.array([low.mean(), high.mean()], y.dtype)), error
    return best

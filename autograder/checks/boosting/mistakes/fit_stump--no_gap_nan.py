"""Takes the mean of an empty side.

It looks as if a stump with no rows on one side is returned. What is the mean of no rows?
Worth 80%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y[:0].mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

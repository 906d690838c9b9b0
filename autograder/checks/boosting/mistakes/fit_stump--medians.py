"""Predicts medians.

It looks as if a side predicts its middle value. Which number has the lowest squared error?
Worth 60%.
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
                best, lowest = (feature, threshold, np.median(low), np.median(high)), error
    return best

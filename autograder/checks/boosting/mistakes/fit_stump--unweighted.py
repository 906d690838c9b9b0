"""Adds the two sides' mean errors.

It looks as if a side with one row counts as much as a side with many. Is the rule about a sum or a mean?
Worth 60%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() + high.var()
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

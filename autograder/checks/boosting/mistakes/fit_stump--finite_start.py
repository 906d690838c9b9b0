"""Starts the lowest error at a finite number.

It looks as if no stump is kept when all errors are huge. What should the lowest error start out as?
Worth 80%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), 1e9
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

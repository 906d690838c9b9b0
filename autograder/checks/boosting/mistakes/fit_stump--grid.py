"""Tries evenly spaced thresholds.

It looks as if a narrow gap can be missed. How can the values themselves give you the thresholds?
Worth 65%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in np.linspace(values[0], values[-1], 100)[:-1]:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

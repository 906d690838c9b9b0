"""Swaps the two means.

It looks as if `left` holds the mean of the high rows. Which rows go left?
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
                best, lowest = (feature, threshold, high.mean(), low.mean()), error
    return best

"""Puts the threshold on the higher value.

It looks as if the search uses `<`, but the stump is read with `<=`. Which side does a row on the threshold go to?
Worth 60%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[1:]:
            left = X[:, feature] < threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

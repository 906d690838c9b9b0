"""Scores by standard deviations.

It looks as if a square root is taken on each side. What does the table by hand add up?
Worth 60%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.std() * len(low) + high.std() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

"""Never puts one row on a side.

It looks as if each side must have two rows. Does the rule ask for that?
Worth 75%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest and min(len(low), len(high)) > 1:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

"""Splits between equal values.

It looks as if rows with the same value can land on different sides. Can any threshold part them?
Worth 75%.
"""


def fit_stump(X, y):
    best, lowest = (0, np.inf, y.mean(), y.mean()), np.inf
    for feature in range(X.shape[1]):
        order = np.argsort(X[:, feature], kind="stable")
        values = X[order, feature]
        for size, threshold in enumerate((values[:-1] + values[1:]) / 2, 1):
            low, high = y[order[:size]], y[order[size:]]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

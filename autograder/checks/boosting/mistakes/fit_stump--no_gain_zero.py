"""Predicts 0 when nothing gains.

It looks as if a stump of zeros is left when no gap helps. Which single number fits the rows best?
Worth 80%.
"""


def fit_stump(X, y):
    best, lowest = (0, 0.0, 0.0, 0.0), y.var() * len(y)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

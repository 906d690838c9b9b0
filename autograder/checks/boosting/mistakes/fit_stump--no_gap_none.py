"""Returns no stump when there is no gap.

It looks as if the best stump is never set when all rows are equal. What should it start out as?
Worth 80%.
"""


def fit_stump(X, y):
    best, lowest = None, np.inf
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            left = X[:, feature] <= threshold
            low, high = y[left], y[~left]
            error = low.var() * len(low) + high.var() * len(high)
            if error < lowest:
                best, lowest = (feature, threshold, low.mean(), high.mean()), error
    return best

"""Returns a split that gains nothing.

It looks as if some split wins even on a pure node. What should the best gain start out as?
"""


def scan_split(X, y, impurity):
    best = (None, None, -1.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return *best[:2], max(best[2], 0.0)

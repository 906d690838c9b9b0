"""Forgets the best split at each new feature.

It looks as if only the last feature can win. Where is the best split so far set back?
"""


def scan_split(X, y, impurity):
    for feature in range(X.shape[1]):
        best = (None, None, 0.0)
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

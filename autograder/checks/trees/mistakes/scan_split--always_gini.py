"""Ignores the impurity function that it is given.

It looks as if Gini is always used. What is the third argument for?
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, gini)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

"""Tries only the first feature.

It looks as if no column after the first is tried. Is the `return` inside a loop?
Worth 50%.
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(1):
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

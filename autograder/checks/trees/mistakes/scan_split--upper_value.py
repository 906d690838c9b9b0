"""Returns the value above the gap.

It looks as if the threshold is the first value that should go right. Which way does a value equal to the threshold
go?
Worth 70%.
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[1:]:
            gain = information_gain(y, X[:, feature] < threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

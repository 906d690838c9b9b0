"""Resets the best gain for each feature."""


def scan_split(X, y, impurity):
    feature, threshold = None, None
    for j in range(X.shape[1]):
        max_gain = 0.0
        vals = np.unique(X[:, j])
        for mid in vals[:-1] + np.diff(vals) / 2:
            gain = information_gain(y, X[:, j] <= mid, impurity)
            if gain > max_gain:
                feature, threshold, max_gain = j, mid, gain
    return feature, threshold, max_gain

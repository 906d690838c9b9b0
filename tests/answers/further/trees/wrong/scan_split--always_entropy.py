"""Ignores the impurity passed in and uses entropy."""
def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in (values[:-1] + values[1:]) / 2:
            gain = information_gain(y, X[:, feature] <= threshold, entropy)
            if gain > best[2] + 1e-12:
                best = (feature, float(threshold), gain)
    return best

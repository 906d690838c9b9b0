"""Tries 50 evenly spaced thresholds, which misses narrow gaps."""
def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in np.linspace(values[0], values[-1], 50):
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, float(threshold), gain)
    return best

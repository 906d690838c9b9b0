"""Tries every row's value, leaving empty sides to information_gain, with no rounding margin."""
def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        for threshold in X[:, feature]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2]:
                best = (feature, float(threshold), gain)
    return best

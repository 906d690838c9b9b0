"""Maximises information_gain over every value and converts the gain to a score."""
def best_split(X, y):
    found = [(information_gain(y, column <= t, gini), np.int64(f), t)
             for f, column in enumerate(X.T) for t in np.unique(column)[:-1]]
    gain, feature, threshold = max(found, default=(0, None, None))
    if gain < 1e-12:
        return None, None, gini(y)
    return feature, threshold, gini(y) - gain

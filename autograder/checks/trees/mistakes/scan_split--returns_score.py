"""Returns the score instead of the gain.

It looks as if the third value is the impurity after the split. By how much did it fall?
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best if best[0] is None else (*best[:2], impurity(y) - best[2])

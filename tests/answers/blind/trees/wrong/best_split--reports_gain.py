"""Returns the gain instead of the weighted impurity."""


def best_split(X, y):
    top, where = 0, None
    for f in range(len(X[0])):
        for t in np.percentile(X[:, f], range(20, 100, 20)):
            gain = information_gain(y, X[:, f] <= t, gini)
            if gain > top:
                top, where = gain, (f, t)
    if where is None:
        return None, None, gini(y)
    return where[0], where[1], top

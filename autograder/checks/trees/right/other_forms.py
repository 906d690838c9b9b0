"""Other stopping rules, thresholds and kinds of sequence than the reference's."""


def gini(y):
    shares = np.bincount(y) / len(y)
    return 1 - (shares**2).sum()


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return -(shares * np.log2(shares)).sum()


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = left.mean()
    return impurity(y) - (share * impurity(y[left]) + (1 - share) * impurity(y[~left]))


def best_split(X, y):
    best = (None, None, gini(y))
    for feature in range(X.shape[1]):
        for threshold in np.percentile(X[:, feature], [20, 40, 60, 80]):
            left = X[:, feature] <= threshold
            if left.any() and not left.all():
                score = left.mean() * gini(y[left]) + (~left).mean() * gini(y[~left])
                if score < best[2] - 1e-12:
                    best = (feature, threshold, score)
    return best


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    left = X[:, feature] <= threshold
    return feature, threshold, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)


def walk(node, row):
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best

"""A leaf takes the first row's class."""


def grow(X, y, depth):
    if depth == 0 or gini(y) == 0:
        return int(y[0])
    feature, threshold, _ = best_split(X, y)
    if feature is None:
        return int(y[0])
    yes = X[:, feature] <= threshold
    return (feature, threshold, grow(X[yes], y[yes], depth - 1), grow(X[~yes], y[~yes], depth - 1))

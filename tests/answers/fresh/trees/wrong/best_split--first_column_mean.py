"""Always answers feature 0 at its mean, with no search."""


def best_split(X, y):
    return 0, X[:, 0].mean(), gini(y)

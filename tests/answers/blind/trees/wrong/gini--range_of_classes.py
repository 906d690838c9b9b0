"""Assumes that no class is absent."""


def gini(y):
    impurity = 1
    for c in range(len(np.unique(y))):
        impurity -= (np.sum(y == c) / len(y)) ** 2
    return impurity

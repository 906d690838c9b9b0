"""Asks only the first tree."""


def vote(trees, X):
    return trees[0].predict(X)

"""Asks the first tree only."""


def vote(trees, X):
    return trees[0].predict(X)

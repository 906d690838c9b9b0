"""Asks only the last tree.

It looks as if each tree overwrites the one before. Where are their votes kept?
Worth 40%.
"""


def vote(trees, X):
    return trees[-1].predict(X)

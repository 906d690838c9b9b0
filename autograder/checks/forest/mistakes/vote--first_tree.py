"""Asks only the first tree.

It looks as if the first tree decides alone. Is the `return` inside a loop?
Worth 25%.
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees[:1]])
    return [np.bincount(votes).argmax() for votes in ballots.T]

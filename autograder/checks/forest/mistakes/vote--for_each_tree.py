"""Finds a winner for each tree.

It looks as if there is one result for each tree. Along which axis do one row's votes lie?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return [np.bincount(votes).argmax() for votes in ballots]

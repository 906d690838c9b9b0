"""Averages the votes and cuts at 0.5.

It looks as if the mean vote decides between 0 and 1. What if the trees say 2?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return (ballots.mean(axis=0) > 0.5).astype(int)

"""Counts only classes 0 and 1.

It looks as if a vote for any other class is lost. What if the trees know three classes?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return ((ballots == 1).sum(axis=0) > (ballots == 0).sum(axis=0)).astype(int)

"""Rounds the mean of the votes.

It looks as if the votes are averaged. If the trees say 0, 0 and 3, did any of them say 1?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return ballots.mean(axis=0).round()

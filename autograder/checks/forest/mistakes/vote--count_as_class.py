"""Returns the number of votes.

It looks as if the winner's count is returned. How do you get which class it is?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return [np.bincount(votes).max() for votes in ballots.T]

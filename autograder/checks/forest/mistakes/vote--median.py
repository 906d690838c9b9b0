"""Takes the median of the votes.

It looks as if the middle vote wins. Is that the commonest of 0, 0, 1, 2 and 3?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return np.median(ballots, axis=0)

"""Returns a class's position.

It looks as if the result is an index into the counts. Which class does that index stand for?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return [np.unique(votes, return_counts=True)[1].argmax() for votes in ballots.T]

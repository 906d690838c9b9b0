"""Returns a class's position.

It looks as if the result is an index into the counts. Which class does that index stand for?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return (ballots[:, :, None] == np.unique(ballots)).sum(axis=0).argmax(axis=1)

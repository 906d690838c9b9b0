"""Never asks the last tree.

It looks as if the last tree has no vote. What is the last value of your range?
"""


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees[:-1]]).reshape(-1, len(X))
    return [np.bincount(votes).argmax() for votes in ballots.T]

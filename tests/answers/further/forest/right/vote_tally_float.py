"""A tally table filled tree by tree, with float labels."""
def vote(trees, X):
    ballots = [np.asarray(tree.predict(X)).astype(int) for tree in trees]
    tally = np.zeros((len(X), np.max(ballots) + 1))
    for ballot in ballots:
        tally[np.arange(len(X)), ballot] += 1
    return tally.argmax(axis=1).astype(float)

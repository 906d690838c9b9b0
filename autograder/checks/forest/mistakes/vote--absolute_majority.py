"""Needs more than half of the votes.

It looks as if a class wins only with over half of the votes. What if three classes share them?
"""


def vote(trees, X):
    counts = [np.bincount(votes) for votes in np.transpose([tree.predict(X) for tree in trees])]
    return [count.argmax() if 2 * count.max() > len(trees) else 0 for count in counts]

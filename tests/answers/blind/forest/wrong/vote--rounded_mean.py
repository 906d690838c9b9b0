"""Rounds the mean vote, which is right for two classes only."""


def vote(trees, X):
    total = np.zeros(len(X))
    for tree in trees:
        total += tree.predict(X)
    return np.round(total / len(trees)).astype(int)

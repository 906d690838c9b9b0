"""Picks the prediction of the tree that most others agree with."""
from operator import methodcaller

def vote(trees, X):
    P = np.column_stack(list(map(methodcaller("predict", X), trees)))
    return np.array([p[(p[:, None] == p).sum(axis=1).argmax()] for p in P])

"""One-hot comparison against the seen classes."""


def vote(trees, X):
    P = np.column_stack([t.predict(X) for t in trees])
    cls = np.unique(P)[::-1]
    return tuple(cls[(P[..., None] == cls).sum(1).argmax(1)])

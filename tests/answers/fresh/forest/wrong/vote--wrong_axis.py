"""Finds each tree's commonest label, not each row's."""


def vote(trees, X):
    P = np.stack([t.predict(X) for t in trees]).astype(int)
    return np.apply_along_axis(lambda v: np.bincount(v).argmax(), 1, P)

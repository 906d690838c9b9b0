"""Squares counts rather than shares."""


def gini(y):
    _, counts = np.unique(y, return_counts=True)
    return 1.0 - sum(c ** 2 for c in counts)

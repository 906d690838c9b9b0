"""Gives NaN when a class is absent."""


def entropy(y):
    ps = np.bincount(y) / len(y)
    return -np.sum([p * np.log2(p) for p in ps])

"""Uses 0**0 == 1."""


def entropy(y):
    p = np.bincount(y) / len(y)
    return -np.log2(np.prod(p ** p))

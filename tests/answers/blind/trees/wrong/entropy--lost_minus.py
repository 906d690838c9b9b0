"""Forgets the minus sign."""


def entropy(y):
    H = 0.0
    for label in np.unique(y):
        p = (y == label).mean()
        H += p * np.log2(p)
    return H

"""Deals the rows out in turn without any distance."""


def assign(X, centres):
    k = len(centres)
    return np.array([i % k for i in range(len(X))])

"""Deals the rows out in turn without any distance."""


def assign(X, centres):
    return np.arange(X.shape[0]) % len(centres)

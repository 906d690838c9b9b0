"""Squares the sum of the differences instead of summing the squares."""


def assign(X, centres):
    D = np.zeros((len(X), len(centres)))
    for j, c in enumerate(centres):
        D[:, j] = np.sqrt(np.sum(X - c, axis=1) ** 2)
    return np.argmin(D, axis=1)

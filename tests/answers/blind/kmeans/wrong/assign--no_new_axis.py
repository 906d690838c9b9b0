"""Subtracts the centres from X directly, which does not broadcast."""


def assign(X, centres):
    distances = np.sqrt(np.sum((X - centres) ** 2, axis=1))
    return np.argmin(distances)

"""Calls norm without an axis, so every label is 0."""


def assign(X, centres):
    return np.array([np.argmin(np.linalg.norm(x - centres)) for x in X])

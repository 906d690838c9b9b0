"""Written for exactly three centres."""


def assign(X, centres):
    d0 = np.linalg.norm(X - centres[0], axis=1)
    d1 = np.linalg.norm(X - centres[1], axis=1)
    d2 = np.linalg.norm(X - centres[2], axis=1)
    return np.where((d0 <= d1) & (d0 <= d2), 0, np.where(d1 <= d2, 1, 2))

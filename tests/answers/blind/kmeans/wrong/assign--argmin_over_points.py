"""Takes argmin along the wrong axis, giving a row per centre."""


def assign(X, centres):
    distances = np.array([np.linalg.norm(X - c, axis=1) for c in centres])
    return np.argmin(distances, axis=1)

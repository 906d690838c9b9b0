"""Renumbers the labels without gaps, which shifts them when a centre is unused."""
def assign(X, centres):
    nearest = np.linalg.norm(X[:, None] - np.asarray(centres), axis=2).argmin(axis=1)
    return np.unique(nearest, return_inverse=True)[1]

"""Masks zero distances, so a row lying on a centre goes elsewhere."""
def assign(X, centres):
    d = np.linalg.norm(X[:, None] - np.asarray(centres), axis=2)
    d[d == 0] = np.inf
    return d.argmin(axis=1)

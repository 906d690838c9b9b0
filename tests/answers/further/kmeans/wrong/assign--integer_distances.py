"""Truncates the distances to integers before comparing."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=float)[None, :, :]
    return np.sqrt((diff ** 2).sum(axis=2)).astype(int).argmin(axis=1)

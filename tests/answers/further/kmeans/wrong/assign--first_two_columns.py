"""Measures in the first two coordinates only."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=float)[None, :, :]
    return (diff[:, :, :2] ** 2).sum(axis=2).argmin(axis=1)

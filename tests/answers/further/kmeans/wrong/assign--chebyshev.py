"""Measures by the largest coordinate difference."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=float)[None, :, :]
    return (diff ** 2).max(axis=2).argmin(axis=1)

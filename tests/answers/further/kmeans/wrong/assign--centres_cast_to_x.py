"""Casts the centres to X's dtype, which truncates them for integer data."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=X.dtype)[None, :, :]
    return (diff ** 2).sum(axis=2).argmin(axis=1)

"""A squeeze drops an axis when there is one row, one centre or one column."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=float)[None, :, :]
    return np.squeeze(diff ** 2).sum(axis=2).argmin(axis=1)

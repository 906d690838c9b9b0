"""Takes the farthest centre."""
def assign(X, centres):
    diff = X[:, None, :] - np.asarray(centres, dtype=float)[None, :, :]
    return (diff ** 2).sum(axis=2).argmax(axis=1)

"""Returns the smallest distance rather than its index."""


def assign(X, centres):
    dist = np.sqrt(((X[:, np.newaxis] - centres) ** 2).sum(axis=2))
    return dist.min(axis=1)

"""Returns 0..n-1 in order."""


def bootstrap(n, rng):
    return np.arange(n)

"""Removes the repeats, leaving fewer than n."""
def bootstrap(n, rng):
    return np.unique(rng.integers(0, n, n))

"""Replaces rng with a generator seeded 42."""
def bootstrap(n, rng):
    rng = np.random.default_rng(42)
    return rng.integers(0, n, n)

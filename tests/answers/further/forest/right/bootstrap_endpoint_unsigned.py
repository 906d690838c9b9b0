"""An inclusive upper end and unsigned indices."""
def bootstrap(n, rng):
    return rng.integers(0, n - 1, size=n, endpoint=True, dtype=np.uint32)

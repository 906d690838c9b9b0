"""Stores the indices as bytes, which wrap past 255."""
def bootstrap(n, rng):
    return rng.integers(0, n, n).astype(np.uint8)

"""Floors uniform floats."""
def bootstrap(n, rng):
    return np.floor(rng.random(n) * n).astype(np.intp)

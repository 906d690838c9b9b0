"""The indices are whole-valued floats."""
def bootstrap(n, rng):
    return np.floor(rng.random(n) * n)

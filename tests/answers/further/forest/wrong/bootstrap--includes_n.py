"""May draw n itself."""
def bootstrap(n, rng):
    return rng.integers(0, n + 1, n)

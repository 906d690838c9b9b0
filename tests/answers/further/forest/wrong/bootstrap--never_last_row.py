"""Never draws the last row."""
def bootstrap(n, rng):
    return rng.integers(0, max(n - 1, 1), n)

"""Draws without replacement."""
def bootstrap(n, rng):
    return rng.choice(n, n, replace=False)

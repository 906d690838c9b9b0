"""Checks the generator's type and takes an optional size."""
def bootstrap(n, rng, size=None):
    assert isinstance(rng, np.random.Generator)
    return rng.choice(n, size or n, p=np.ones(n) / n)

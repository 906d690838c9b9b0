"""Makes a new generator with a fixed seed.

It looks as if every call gives the same sample. Which generator should the numbers come from?
"""


def bootstrap(n, rng):
    return np.random.default_rng(0).integers(0, n, n)

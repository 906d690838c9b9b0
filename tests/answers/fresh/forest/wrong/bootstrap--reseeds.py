"""Replaces the generator with a fixed one, so every sample is the same."""


def bootstrap(n, rng):
    rng = np.random.default_rng(42)
    return rng.choice(n, n)

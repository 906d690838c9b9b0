"""Can draw index n."""


def bootstrap(n, rng):
    return rng.integers(low=0, high=n, size=n, endpoint=True)

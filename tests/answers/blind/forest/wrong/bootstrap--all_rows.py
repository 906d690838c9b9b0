"""Returns every row in order."""


def bootstrap(n, rng):
    return list(range(n))

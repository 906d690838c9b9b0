"""Calls randint, which a Generator does not have."""


def bootstrap(n, rng):
    return rng.randint(0, n, size=n)

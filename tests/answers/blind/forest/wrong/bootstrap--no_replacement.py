"""Draws without replacement."""


def bootstrap(n, rng):
    return rng.choice(n, size=n, replace=False)

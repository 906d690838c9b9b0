"""Can draw the index n.

It looks as if n itself comes up. What is the index of the last of n rows?
"""


def bootstrap(n, rng):
    return rng.integers(0, n + 1, n)

"""Drops the repeated draws.

It looks as if each row is kept only once. How many indices should there be?
"""


def bootstrap(n, rng):
    return np.unique(rng.integers(0, n, n))

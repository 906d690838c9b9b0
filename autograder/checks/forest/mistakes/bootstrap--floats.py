"""Returns floats.

It looks as if the indices are floats. Can a float pick a row of X?
"""


def bootstrap(n, rng):
    return np.floor(rng.random(n) * n)

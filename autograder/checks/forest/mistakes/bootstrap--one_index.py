"""Repeats one draw n times.

It looks as if one row fills the whole sample. How many times is the generator asked?
Worth 25%.
"""


def bootstrap(n, rng):
    return np.full(n, rng.integers(n))

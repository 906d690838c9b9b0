"""Repeats one draw n times.

It looks as if one row fills the whole sample. How many times is the generator asked?
"""


def bootstrap(n, rng):
    return np.full(n, rng.integers(n))

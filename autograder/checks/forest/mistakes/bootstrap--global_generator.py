"""Ignores the generator that it is given.

It looks as if the numbers come from somewhere else than `rng`. How could the same seed then give the same forest?
"""


def bootstrap(n, rng):
    return np.random.randint(0, n, n)

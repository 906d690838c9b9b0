"""Never draws row 0.

It looks as if 0 never comes up. What is the index of the first row?
"""


def bootstrap(n, rng):
    return rng.integers(min(n - 1, 1), n, n)

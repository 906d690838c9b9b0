"""Never draws the last row.

It looks as if n − 1 never comes up. Does the generator include the upper end that you give it?
"""


def bootstrap(n, rng):
    return rng.integers(0, max(n - 1, 1), n)

"""Rounds random floats.

It looks as if the first and last rows come up half as often. How wide is the range that rounds to 0?
"""


def bootstrap(n, rng):
    return rng.uniform(0, n - 1, n).round().astype(int)

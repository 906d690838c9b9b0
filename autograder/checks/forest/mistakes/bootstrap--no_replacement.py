"""Draws without replacement.

It looks as if every row comes exactly once. How would two trees' samples then differ?
Worth 25%.
"""


def bootstrap(n, rng):
    return rng.permutation(n)

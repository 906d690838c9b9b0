"""Takes every row once, in order.

It looks as if nothing is drawn at all. Where should `rng` come in?
Worth 10%.
"""


def bootstrap(n, rng):
    return np.arange(n)

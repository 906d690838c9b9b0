"""Draws only 80% of n."""


def bootstrap(n, rng):
    ratio = 0.8
    return rng.choice(np.arange(n), size=round(ratio * n), replace=True)

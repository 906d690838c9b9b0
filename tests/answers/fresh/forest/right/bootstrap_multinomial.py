"""Multinomial counts, repeated and shuffled."""


def bootstrap(n, rng):
    return rng.permutation(np.repeat(np.arange(n), rng.multinomial(n, [1 / n] * n)))

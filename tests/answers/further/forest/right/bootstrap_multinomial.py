"""Multinomial counts, expanded to indices and shuffled."""
def bootstrap(n, rng):
    return rng.permutation(np.repeat(np.arange(n), rng.multinomial(n, np.full(n, 1 / n))))

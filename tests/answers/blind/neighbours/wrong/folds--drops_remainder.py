"""Loses the last n % count rows."""
def folds(n, count, rng):
    size = n // count
    return rng.permutation(n)[:size * count].reshape(count, size)

"""Draws each group separately, so groups overlap."""
def folds(n, count, rng):
    return [rng.choice(n, n // count + (g < n % count), replace=False) for g in range(count)]

"""Puts all the leftover rows into the last group."""
def folds(n, count, rng):
    order = list(range(n))
    rng.shuffle(order)
    s = n // count
    return [order[i * s:(i + 1) * s] for i in range(count - 1)] + [order[(count - 1) * s:]]

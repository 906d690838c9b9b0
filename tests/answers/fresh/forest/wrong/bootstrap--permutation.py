"""Draws without replacement."""


def bootstrap(n, rng):
    rows = list(range(n))
    rng.shuffle(rows)
    return rows
